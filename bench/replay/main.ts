import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultSet } from "../../rules/cards/sets";
import { startServer } from "../../server/start";
import { toolCommand } from "../../tools/command";
import { wholeNumber } from "../../tools/simulate/options";
import { requestsFor, storeGame } from "./jumps";
import { signedIn } from "./player";
import { recordOf } from "./record";

const SHORT_ROUNDS = 10;
const WARM_UP = 10;

const { rounds, runs } = toolCommand("bench:replay", "Times a jump early and late in a short and a very long game.")
  .option("--rounds <N>", "rounds in the long game", wholeNumber(SHORT_ROUNDS, 5_000), 500)
  .option("--runs <N>", "times that each request is made", wholeNumber(1, 1_000), 50)
  .parse()
  .opts<{ rounds: number; runs: number }>();

function percentile(times: number[], share: number): string {
  return (times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? 0).toFixed(1);
}

const dataDir = await mkdtemp(join(tmpdir(), "anima-replay-"));
try {
  // Played before the server starts, whose timers would otherwise be held up.
  const played = [SHORT_ROUNDS, rounds].map((count) => ({ count, rows: recordOf(defaultSet, count) }));
  const server = await startServer({ cardSet: defaultSet, config: { host: "127.0.0.1", port: 0, dataDir } });
  try {
    const ask = await signedIn(server.url);
    const cases = [];
    for (const { count, rows } of played) {
      const game = await storeGame(server.services.db, ask, rows);
      for (const [name, request] of Object.entries(requestsFor(ask, game))) {
        cases.push({ cells: [count, game.length, name], request, times: [] as number[] });
      }
    }
    // In turn, so that whatever else the machine does weighs on all alike.
    for (let run = 0; run < WARM_UP + runs; run++) {
      for (const { request, times } of cases) {
        const began = performance.now();
        await request(run);
        if (run >= WARM_UP) times.push(performance.now() - began);
      }
    }
    const lines = cases.map(({ cells, times }) => [...cells, percentile(times, 0.5), percentile(times, 0.95)]);
    for (const line of [["rounds", "moments", "request", "median ms", "p95 ms"], ...lines]) {
      process.stdout.write(`${line.map((cell) => `${cell}`.padStart(11)).join("")}\n`);
    }
  } finally {
    await server.close();
  }
} finally {
  await rm(dataDir, { recursive: true, force: true });
}

import { defaultSet } from "../../rules/cards/sets";
import { toolCommand } from "../../tools/command";
import { wholeNumber } from "../../tools/simulate/options";
import { percentile } from "../../tools/simulate/statistics";
import { startApi } from "../support/api-only";
import { withCleanup } from "../support/cleanup";
import { Player } from "../support/player";
import { requestsFor, storeGame } from "./jumps";
import { recordOf } from "./record";

const SHORT_ROUNDS = 10;
const WARM_UP = 10;

const { rounds, runs } = toolCommand("bench:replay", "Times a jump early and late in a short and a very long game.")
  .option("--rounds <N>", "rounds in the long game", wholeNumber(SHORT_ROUNDS, 5_000), 500)
  .option("--runs <N>", "times that each request is made", wholeNumber(1, 1_000), 50)
  .parse()
  .opts<{ rounds: number; runs: number }>();

// Played before the server starts, whose timers would otherwise be held up.
const played = [SHORT_ROUNDS, rounds].map((count) => ({ count, rows: recordOf(defaultSet, count) }));

await withCleanup(async (later) => {
  const server = await startApi(later);
  const player = await Player.signUp(server.url, "Ana");
  const cases = [];
  for (const { count, rows } of played) {
    const game = await storeGame(server.services.db, player, rows);
    for (const [name, request] of Object.entries(requestsFor(player, game))) {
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
  const lines = cases.map(({ cells, times }) => [
    ...cells,
    ...[50, 95].map((percent) => percentile(times, percent).toFixed(1)),
  ]);
  for (const line of [["rounds", "moments", "request", "median ms", "p95 ms"], ...lines]) {
    process.stdout.write(`${line.map((cell) => `${cell}`.padStart(11)).join("")}\n`);
  }
});

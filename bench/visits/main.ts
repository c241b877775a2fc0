import { availableParallelism } from "node:os";
import { InvalidArgumentError } from "commander";
import { chosenSet, toolCommand } from "../../tools/command";
import { runGames } from "../../tools/simulate/run";
import { asText } from "./print";
import { reportOn } from "./report";
import { PLAYERS, seriesFor, type Trial } from "./trial";

const MOST_JOBS = 64;

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

const command = toolCommand("bench:visits", "Counts how often four simulated people must come back to a game.")
  .option("--games <N>", "deals, each played four ways", upTo(100_000), 2000)
  .option("--seed <N>", "the same seed plays the same games", upTo(Number.MAX_SAFE_INTEGER), 1)
  .option("--jobs <N>", "threads to play on", upTo(MOST_JOBS), Math.min(availableParallelism(), MOST_JOBS))
  .option("--set <FILE>", "a card set to use instead of the shipped one")
  .option("--json", "print the report as JSON", false)
  .parse();
const options = command.opts<{ games: number; seed: number; jobs: number; set?: string; json: boolean }>();
const set = await chosenSet(options.set);

if (set) {
  const { games, seed, jobs, json } = options;
  if (set.maxPlayers < PLAYERS) command.error(`error: this set has cards for at most ${set.maxPlayers} players.`);
  // The threads run the worker that is bundled beside this file, whose results are trials.
  const trials = (await runGames(set, [seriesFor(seed)], games, jobs)) as Trial[];
  const report = reportOn(seed, trials);
  process.stdout.write(`${json ? JSON.stringify(report, null, 2) : asText(report)}\n`);
}

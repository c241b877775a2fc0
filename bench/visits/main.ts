import { availableParallelism } from "node:os";
import { chosenSet, toolCommand } from "../../tools/command";
import { MOST_GAMES, MOST_JOBS, wholeNumber } from "../../tools/simulate/options";
import { runGames } from "../../tools/simulate/run";
import { asText } from "./print";
import { reportOn } from "./report";
import { PLAYERS, seriesFor, type Trial } from "./trial";

const command = toolCommand("bench:visits", "Counts how often four simulated people must come back to a game.")
  .option("--games <N>", "deals, each played three ways", wholeNumber(1, MOST_GAMES), 2000)
  .option("--seed <N>", "the same seed plays the same games", wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
  .option("--jobs <N>", "threads to play on", wholeNumber(1, MOST_JOBS), Math.min(availableParallelism(), MOST_JOBS))
  .option("--set <FILE>", "a card set to use instead of the shipped one")
  .option("--json", "print the report as JSON", false)
  .parse();
const options = command.opts<{ games: number; seed: number; jobs: number; set?: string; json: boolean }>();
const set = await chosenSet(options.set);

if (set) {
  const { games, seed, jobs, json } = options;
  if (set.maxPlayers < PLAYERS) command.error(`error: this set has cards for at most ${set.maxPlayers} players.`);
  // The threads run the worker that is bundled beside this file, whose results are trials.
  const trials = await runGames<Trial>(set, [seriesFor(seed)], games, jobs);
  const report = reportOn(seed, trials);
  process.stdout.write(`${json ? JSON.stringify(report, null, 2) : asText(report)}\n`);
}

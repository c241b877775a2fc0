import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError } from "commander";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules";
import { BOT_NAMES, type BotName, type Series } from "../../rules/simulation";

export interface Options {
  players: number[];
  games: number;
  seed: number;
  bots: BotName[];
  rotate: boolean;
  jobs: number;
  set?: string;
  json: boolean;
}

/** Every game's result is held until the report. */
export const MOST_GAMES = 100_000;
export const MOST_JOBS = 64;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function listOf<Item>(parse: (text: string) => Item): (text: string) => Item[] {
  return (text) => text.split(",").map((item) => parse(item.trim()));
}

function botName(text: string): BotName {
  const name = BOT_NAMES.find((each) => each === text);
  if (!name) throw new InvalidArgumentError(`Choose from: ${BOT_NAMES.join(", ")}.`);
  return name;
}

export function parseOptions(command: Command, args: string[]): Options {
  const options = command
    .requiredOption("--players <N>", "seats, or a list such as 2,3,4,5", listOf(wholeNumber(MIN_PLAYERS, MAX_PLAYERS)))
    .requiredOption("--games <N>", "games at each size of table", wholeNumber(1, MOST_GAMES))
    .option("--seed <N>", "the same seed plays the same games", wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option("--bots <a,b,…>", `one for each seat, or one for all: ${BOT_NAMES.join(", ")}`, listOf(botName), ["normal"])
    .option("--rotate", "move the bots one seat along with each game", false)
    .option("--jobs <N>", "threads to play on", wholeNumber(1, MOST_JOBS), Math.min(availableParallelism(), MOST_JOBS))
    .option("--set <FILE>", "a card set to use instead of the shipped one")
    .option("--json", "print the report as JSON", false)
    .parse(args, { from: "user" })
    .opts<Options>();
  const { players, bots } = options;
  if (new Set(players).size < players.length) command.error("error: --players names the same size twice.");
  const misfit = players.find((seats) => bots.length > 1 && bots.length !== seats);
  if (misfit) {
    command.error(
      `error: --bots names ${bots.length} bots for ${misfit} players. Name one for each seat, or one for all.`,
    );
  }
  return options;
}

export function seriesOf({ players, bots, seed, rotate }: Options): Series[] {
  return players.map((length) => ({
    seed,
    rotate,
    bots: bots.length === length ? bots : Array.from({ length }, () => bots).flat(),
  }));
}

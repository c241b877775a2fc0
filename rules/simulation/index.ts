import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { BOT_LEVELS, chooseOptions, type Random, randomOptions, seededRandom } from "../bots";
import type { CardSet } from "../cards/card-set";
import { itemAt } from "../engine/lists";
import { type Outcome, outcomeOf } from "./outcome";
import { type Chooser, playGame } from "./play";

export { FEATURES, type Feature, type Outcome } from "./outcome";

export const BOT_NAMES = [...BOT_LEVELS, "random"] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** A run of games at one size of table. */
export interface Series {
  seed: number;
  /** One for each seat. */
  bots: readonly BotName[];
  /** Whether the bots move one seat along with each game. */
  rotate: boolean;
}

export interface Result extends Outcome {
  /** By seat. */
  bots: readonly BotName[];
}

function chooserFor(set: CardSet, bot: BotName, random: Random): Chooser {
  return (view, prompt) => (bot === "random" ? randomOptions(prompt, random) : chooseOptions(set, view, random, bot));
}

/** Game `number` of a series. It depends on no other game, so games can be played anywhere and in any order. */
export function simulateGame(set: CardSet, series: Series, number: number): Result {
  const players = series.bots.length;
  const seedFor = (use: string): string =>
    bytesToHex(sha256(utf8ToBytes(`${series.seed}/${players}/${number}/${use}`)));
  const shift = series.rotate ? number : 0;
  const bots = series.bots.map((_, seat) => itemAt(series.bots, (seat + shift) % players));
  const choosers = bots.map((bot, seat) => chooserFor(set, bot, seededRandom(seedFor(`seat ${seat}`))));
  return { ...outcomeOf(playGame(set, seedFor("game"), choosers)), bots };
}

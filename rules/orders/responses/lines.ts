import { cardWorth } from "../../bots/cards";
import { DIE, sum } from "../../bots/worth";
import type { Verb } from "../../cards/schema/effect";
import { perform } from "../../engine/effects/verbs";
import type { Game } from "../../engine/game";
import { itemAt } from "../../engine/lists";
import { actionFor, makePlay, type Play, playChoices } from "../../engine/plays";
import type { Seat } from "../../engine/state";
import { type Chain, chainsFrom, spentBy } from "./chains";
import { asksMore, deedsAt, deedsOf, isSetback } from "./deeds";
import { oddsOf } from "./odds";
import { copyOf, type Position } from "./position";

// Which cards and abilities, played in a row, bring a party's chance to what.

export interface Line {
  chains: readonly Chain[];
  /** The chance of success after them. */
  odds: number;
}

/** One way that the cards' own dice may have fallen. */
interface World {
  game: Game;
  chance: number;
}

/** Keeps a move quick with any set. Shorter lines are tried first, and a hand of the shipped set stays far below it. */
const MOST_WORLDS = 3000;
const SWAYS: readonly Verb["do"][] = ["boost", "foe", "nullify", "ready", "exhaust"];

/** A play that moves totals, and has no price or further choice that only its player should weigh. */
export function isPlainLift(game: Game, seat: Seat, play: Play): boolean {
  const deeds = deedsOf(game, seat, play);
  const isPlain = !deeds.some((deed) => asksMore(deed, seat) || isSetback(deed, seat) || deed.verb.do === "escape");
  return isPlain && deeds.some(({ verb }) => SWAYS.includes(verb.do));
}

function worldsAfter({ game, chance }: World, seat: Seat, chain: Chain): World[] {
  const paid = copyOf(game);
  makePlay(paid, seat, chain);
  const frame = paid.state.stack.pop();
  if (frame?.kind !== "play") throw new Error("A play did not begin");
  const { effects } = actionFor(game.set, chain[0]);
  const faces = DIE.map((face) => deedsAt(paid, frame.scope, effects, face));
  const keys = faces.map((deeds) => JSON.stringify(deeds));
  return [...new Set(keys)].map((key) => {
    const after = copyOf(paid);
    for (const { verb, scope, optional } of itemAt(faces, keys.indexOf(key))) {
      // What a rival gets to choose is not counted on.
      const isChosen = optional || ("which" in verb && verb.which === "one");
      if (SWAYS.includes(verb.do) && !isChosen) perform(after, scope, verb);
    }
    return { game: after, chance: (chance * keys.filter((each) => each === key).length) / DIE.length };
  });
}

export function reaches(odds: number, percent: number): boolean {
  // Chances are sums of thirty-sixths, which fall a hair short of a whole.
  return odds * 100 + 1e-9 >= percent;
}

/** Every line, the empty one included, up to where it reaches `percent`. */
function linesTo(position: Position, percent: number, allows: (chain: Chain) => boolean): Line[] {
  const { seat, question } = position;
  const lines = [
    {
      chains: [] as readonly Chain[],
      odds: oddsOf(position.game, seat).win,
      worlds: [{ game: position.game, chance: 1 }],
    },
  ];
  const seen = new Set<string>();
  let tried = 0;
  for (const line of lines) {
    if (reaches(line.odds, percent)) continue;
    const { game } = itemAt(line.worlds, 0);
    const plays = playChoices(game, seat, question).filter((play) => isPlainLift(game, seat, play));
    for (const chain of plays.flatMap((play) => chainsFrom({ ...position, game }, [play])).filter(allows)) {
      if (tried > MOST_WORLDS) return lines;
      const worlds = line.worlds.flatMap((world) => worldsAfter(world, seat, chain));
      const odds = sum(worlds, (world) => world.chance * oddsOf(world.game, seat).win);
      const chains = [...line.chains, chain];
      const key = `${chains.map((each) => JSON.stringify(each)).sort()} ${odds}`;
      tried += worlds.length;
      if (!seen.has(key)) lines.push({ chains, odds, worlds });
      seen.add(key);
    }
  }
  return lines;
}

/**
 * The line that reaches `percent`, or else comes nearest, with the fewest cards; then with the fewest abilities; then
 * with the least useful cards.
 */
export function bestLine(position: Position, percent: number, allows: (chain: Chain) => boolean = () => true): Line {
  const rated = linesTo(position, percent, allows).map(({ chains, odds }) => {
    const spent = chains.flatMap(spentBy);
    const short = reaches(odds, percent) ? 0 : Math.round((percent - odds * 100) * 1e6);
    return {
      chains,
      odds,
      short,
      cards: spent.length,
      worth: sum(spent, (card) => cardWorth(position.situation, card)),
    };
  });
  rated.sort(
    (a, b) =>
      a.short - b.short ||
      a.cards - b.cards ||
      a.chains.length - b.chains.length ||
      a.worth - b.worth ||
      b.odds - a.odds,
  );
  return itemAt(rated, 0);
}

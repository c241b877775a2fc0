import type { FightFrame, Frame, RollFrame } from "../engine/frame";
import type { Game } from "../engine/game";
import { stands } from "../engine/standing";
import { combatIn, totalOf } from "../engine/totals";
import { DEADLY_MARGIN, FACES } from "../odds";

/** Faces that stand for all those which end the same way. */
export interface Throw {
  dice: readonly number[];
  share: number;
}

const ONE_DIE: readonly (readonly [number])[] = FACES.map((face) => [face]);
const TWO_DICE = FACES.flatMap((own) => FACES.map((other) => [own, other] as const));

function grouped<Dice extends readonly number[]>(all: readonly Dice[], ending: (dice: Dice) => unknown): Throw[] {
  const throws = new Map<unknown, Throw>();
  for (const dice of all) {
    const key = ending(dice);
    const alike = throws.get(key);
    if (alike) alike.share += 1 / all.length;
    else throws.set(key, { dice, share: 1 / all.length });
  }
  return [...throws.values()];
}

function fightThrows(game: Game, frame: FightFrame): Throw[] {
  const lead = combatIn(game, frame, frame.seat) - combatIn(game, frame, frame.against);
  const byCreature = typeof frame.against !== "number";
  return grouped(TWO_DICE, ([own, other]) => {
    const margin = lead + own - other;
    if (byCreature && margin >= 0) return 1;
    return Math.sign(margin) * (Math.abs(margin) >= DEADLY_MARGIN ? 2 : 1);
  });
}

function rollThrows(game: Game, { scope, purpose }: RollFrame): Throw[] {
  if (purpose.of === "card") return grouped(ONE_DIE, ([die]) => purpose.results.find(({ upTo }) => die <= upTo));
  if (purpose.of === "exploration") return grouped(ONE_DIE, ([die]) => game.set.area(purpose.area).table[die - 1]);
  const speed = totalOf(game, scope.seat, "speed").value;
  return grouped(ONE_DIE, ([die]) => speed + die > purpose.over);
}

/** What this frame's next step can roll, given that nobody answers the dice. Null if it rolls nothing. */
export function throwsAt(game: Game, frame: Frame): Throw[] | null {
  if (frame.kind === "fight") return frame.step === "roll" && stands(game, frame) ? fightThrows(game, frame) : null;
  if (frame.kind === "roll") return frame.dice.length === 0 ? rollThrows(game, frame) : null;
  return frame.kind === "effect" && frame.effects[0]?.do === "reroll" ? grouped(ONE_DIE, ([die]) => die) : null;
}

import type { Game } from "./game";
import { distinct } from "./lists";
import type { Seat } from "./state";
import { totalOf } from "./totals";

/** Highest first, with each tie rolled off. */
function rank(game: Game, scores: readonly { seat: Seat; score: number }[]): Seat[] {
  const order: Seat[] = [];
  for (const level of distinct(scores.map(({ score }) => score)).sort((a, b) => b - a)) {
    const tied = scores.filter(({ score }) => score === level).map(({ seat }) => seat);
    order.push(...(tied.length === 1 ? tied : rollOff(game, tied)));
  }
  return order;
}

function rollOff(game: Game, tied: readonly Seat[]): Seat[] {
  const rolls = tied.map((seat) => ({ seat, die: game.rollDie("turnOrder", seat) }));
  game.emit({ type: "rolledOff", rolls });
  return rank(
    game,
    rolls.map(({ seat, die }) => ({ seat, score: die })),
  );
}

/** R4.3 */
export function turnOrder(game: Game): Seat[] {
  return rank(
    game,
    game.state.parties.map((_, seat) => ({ seat, score: totalOf(game, seat, "speed").value })),
  );
}

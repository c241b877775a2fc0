import type { Game } from "../../engine/game";
import type { Seat } from "../../engine/state";
import { featuresOf } from "./features";
import { WEIGHTS } from "./weights";

/** A game that everybody loses counts for this much of an even chance: a little better than a rival's win. */
const STALEMATE = 0.6;

const TERMS = Object.entries(WEIGHTS);

function strengthOf(game: Game, seat: Seat): number {
  const features: Record<string, number> = featuresOf(game, seat);
  let total = 0;
  for (const [name, weight] of TERMS) total += weight * (features[name] ?? 0);
  return total;
}

/** The chance that a seat wins, once the game is over or a round has just begun. */
export function winChance(game: Game, seat: Seat): number {
  const { phase, winner, parties } = game.state;
  if (phase === "over") return winner === null ? STALEMATE / parties.length : Number(winner === seat);
  const own = strengthOf(game, seat);
  let odds = 1;
  for (const rival of game.rivalsOf(seat)) odds += Math.exp(strengthOf(game, rival) - own);
  return 1 / odds;
}

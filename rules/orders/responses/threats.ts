import { abilityOf } from "../../cards/contents";
import { actionOf } from "../../engine/plays";
import { scopeOf } from "../../engine/start";
import { areaLevel } from "../../engine/totals";
import { type Deed, possibleDeeds } from "./deeds";
import { momentOf, type Position } from "./position";

/** What a cancel at this moment would prevent. */
export function pendingDeeds(position: Position): Deed[] {
  const { game } = position;
  const moment = momentOf(position);
  if (moment?.on === "encounter") {
    const card = game.set.encounter(moment.card);
    const counts = card.form === "event" && card.level <= areaLevel(game, moment.seat);
    return counts ? possibleDeeds(game, scopeOf(moment.seat, card.id), card.effects) : [];
  }
  const frame = game.state.stack.at(-2);
  if (!moment || frame?.kind !== "play") return [];
  const { scope, ability } = frame;
  if (ability !== null) return possibleDeeds(game, scope, abilityOf(game.set.card(scope.card), ability).effects);
  const card = game.set.advantage(scope.card);
  if (card.form !== "trap" || moment.on !== "trap") return possibleDeeds(game, scope, actionOf(card).effects);
  return moment.victims.flatMap((seat) => possibleDeeds(game, { ...scope, seat }, card.effects));
}

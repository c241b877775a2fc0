import type { CardId } from "../../cards/schema/terms";
import { hasPartyRoom, isLegend } from "../characters";
import type { Game } from "../game";
import { missionsToTry } from "../missions";
import { canTrade } from "../offers";
import type { Choice } from "../prompt";
import type { Seat } from "../state";
import { hasHandRoom, totalOf } from "../totals";
import { cardChoices } from "./menu";

// What a turn offers beside playing cards, revealing the final mission and passing.

/** R4.4, R4.5 */
export function resetChoices(game: Game, seat: Seat): Choice[] {
  const { hand, characters, organization, faction } = game.party(seat);
  const spare = characters.length > 1 ? characters.map(({ card }) => card).filter((card) => !isLegend(game, card)) : [];
  const allegiances = [organization, faction].filter((card) => card !== null);
  return [
    ...cardChoices("discard", [...hand, ...spare]),
    ...allegiances.map((card): Choice => ({ do: "discard", card, inPlay: true })),
  ];
}

/** R5.1, R5.4 */
export function movementChoices(game: Game, seat: Seat): Choice[] {
  const { areas, decks, discards, sought } = game.state;
  const seekable = sought ? [] : [...(decks.area.length > 0 ? [null] : []), ...discards.area];
  return [
    ...areas.map(({ card }): Choice => ({ do: "move", area: card, stay: card === game.party(seat).area })),
    ...seekable.map((area): Choice => ({ do: "seek", area })),
  ];
}

/** R6.2, R9.3 */
export function attackObstacle(game: Game, seat: Seat, rival: Seat): "apart" | "sizes" | "drew" | null {
  const { area, characters, drewWith } = game.party(seat);
  if (area === null || game.party(rival).area !== area) return "apart";
  if (Math.abs(characters.length - game.party(rival).characters.length) > 1) return "sizes";
  return drewWith.includes(rival) ? "drew" : null;
}

/** R6.1 */
export function interactionChoices(game: Game, seat: Seat): Choice[] {
  const rivals = game.rivalsOf(seat);
  const foes = rivals.filter((rival) => !attackObstacle(game, seat, rival));
  const partners = rivals.filter((rival) => canTrade(game, seat, rival));
  return [
    ...foes.map((rival): Choice => ({ do: "attack", seat: rival })),
    ...partners.map((rival): Choice => ({ do: "trade", seat: rival })),
  ];
}

/** R7.7 */
function canTakeLegend(game: Game, seat: Seat): boolean {
  const { characters, hand } = game.party(seat);
  const threeOrdinary = characters.length === 3 && !characters.some(({ card }) => isLegend(game, card));
  return threeOrdinary && hand.length > 0 && game.state.decks.legend.length > 0;
}

/** R7.4 to R7.10. A reward that a limit would make nothing of is left out. */
export function rewardChoices(game: Game, seat: Seat, area: CardId): Choice[] {
  const { advantages, recruit, special } = game.set.area(area).rewards;
  const choices = cardChoices("attempt", missionsToTry(game, seat, area));
  if (recruit && hasPartyRoom(game, seat)) choices.push({ do: "recruit" });
  if (recruit && canTakeLegend(game, seat)) choices.push({ do: "legend" });
  const count = advantages && hasHandRoom(game, seat) ? totalOf(game, seat, "draw", advantages).value : 0;
  if (count > 0) choices.push({ do: "draw", count });
  if (special) choices.push({ do: "special" });
  return choices;
}

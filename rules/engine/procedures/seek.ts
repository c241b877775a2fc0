import type { CardId } from "../../cards/schema/terms";
import { enterArea, partiesIn, placeArea, relocate } from "../areas";
import { discardTo, drawCard, takeDiscard } from "../decks";
import type { SeekFrame } from "../frame";
import type { Game } from "../game";
import { removeFromHand } from "../hand";
import { finalAreas } from "../missions";
import { scopeOf, startEffects } from "../start";
import type { Seat } from "../state";
import { ask, type Procedure } from "./procedure";

/** R5.4: `discarded` is the area to bring back, or null for the top of the deck. */
export function startSeek(game: Game, seat: Seat, discarded: CardId | null): void {
  const { state } = game;
  const area = discarded ?? drawCard(game, "area");
  if (area === null) throw new Error("There is no area to seek");
  if (discarded !== null) takeDiscard(game, "area", discarded);
  const crowded = state.areas.length >= 2 * state.parties.length;
  state.sought = true;
  placeArea(game, area);
  relocate(game, seat, null, () => game.emit({ type: "sought", seat, area, fromDiscards: discarded !== null }));
  game.push({ kind: "seek", seat, area, step: crowded ? "pick" : "enter", picked: null, saved: [] });
}

/** R5.5, R5.6, R8.2 */
function discardable(game: Game, frame: SeekFrame): CardId[] {
  const { areas, traps } = game.state;
  const forFinal = finalAreas(game);
  const kept = [
    frame.area,
    ...frame.saved,
    ...traps.map(({ area }) => area),
    ...(forFinal.length === 1 ? forFinal : []),
  ];
  return areas
    .filter(({ card, guardian }) => !guardian && !kept.includes(card) && partiesIn(game, card).length === 0)
    .map(({ card }) => card);
}

export const seek: Procedure<SeekFrame> = {
  run(game, frame) {
    const { seat, area, step, picked } = frame;
    if (step === "save" && picked !== null) {
      return { question: { kind: "saveArea", area: picked, seeker: seat }, seats: game.rivalsOf(seat) };
    }
    // R5.7: with nothing to discard, the new area comes in all the same.
    const areas = step === "pick" ? discardable(game, frame) : [];
    if (areas.length > 0) return ask(seat, { kind: "discardArea", area, areas });
    game.pop();
    // Pushed first, so that it comes after the guardian.
    startEffects(game, scopeOf(seat, area), game.set.area(area).onSeek);
    enterArea(game, seat, area);
    return undefined;
  },

  answer(game, frame, { seat, choice }) {
    const area = choice.do === "pickArea" ? choice.area : frame.picked;
    if (area === null) throw new Error("No area was picked");
    if (choice.do === "pickArea") {
      frame.picked = area;
      frame.step = "save";
      game.emit({ type: "areaPicked", seat, area });
    } else if (choice.do === "discard") {
      removeFromHand(game, seat, choice.card);
      discardTo(game, "advantage", choice.card);
      frame.saved = [...frame.saved, area];
      frame.step = "pick";
      game.emit({ type: "areaSaved", seat, area, card: choice.card });
    } else {
      game.state.areas = game.state.areas.filter(({ card }) => card !== area);
      discardTo(game, "area", area);
      frame.step = "enter";
      game.emit({ type: "areaDiscarded", seat: frame.seat, area });
    }
  },
};

import type { Effect } from "../../cards/schema/effect";
import { enterArea } from "../areas";
import { exposedTo, meetFate } from "../characters";
import { settledDiscards } from "../decks";
import { perform } from "../effects/verbs";
import type { EffectFrame, Scope } from "../frame";
import type { Game } from "../game";
import { discardAdvantages, takeAdvantage } from "../hand";
import { itemAt } from "../lists";
import type { Question } from "../prompt";
import { startEffects } from "../start";
import { hasHandRoom } from "../totals";
import { ask, cardsPicked, type Procedure } from "./procedure";

/** What an effect asks its subject, when there is something to choose from. */
function questionOf(game: Game, { seat, card }: Scope, effect: Effect): Question | null {
  const { hand, area } = game.party(seat);
  if ("which" in effect) {
    const picks = effect.which === "one" && exposedTo(game, seat, effect.do).length > 0;
    return picks ? { kind: "pickCharacter", fate: effect.do, card } : null;
  }
  switch (effect.do) {
    case "choose":
      return { kind: "branch", card, branches: effect.branches };
    case "discard":
      if (effect.random || hand.length === 0) return null;
      return { kind: "discard", count: Math.min(effect.count, hand.length), card };
    case "move": {
      const elsewhere = game.state.areas.some((each) => each.card !== area);
      return effect.to === "chosen" && elsewhere ? { kind: "destination", card } : null;
    }
    case "reclaim":
      return hasHandRoom(game, seat) && settledDiscards(game, "advantage").length > 0
        ? { kind: "reclaim", card }
        : null;
    default:
      return null;
  }
}

export const effect: Procedure<EffectFrame> = {
  run(game, frame) {
    const { scope, effects } = frame;
    const [next] = effects;
    if (!next) {
      game.pop();
      return undefined;
    }
    const question = questionOf(game, scope, next);
    if (question) return ask(scope.seat, question);
    frame.effects = effects.slice(1);
    perform(game, scope, next);
    return undefined;
  },

  answer(game, frame, { seat, choice, picks }) {
    const asked = itemAt(frame.effects, 0);
    const cards = cardsPicked(picks);
    frame.effects = frame.effects.slice(1);
    if ("which" in asked) meetFate(game, seat, cards, asked.do);
    else if (asked.do === "choose" && choice.do === "branch")
      startEffects(game, frame.scope, asked.branches[choice.index]);
    else if (asked.do === "discard") discardAdvantages(game, seat, cards);
    else if (asked.do === "move") enterArea(game, seat, itemAt(cards, 0));
    else takeAdvantage(game, seat, itemAt(cards, 0), "oldest");
  },
};

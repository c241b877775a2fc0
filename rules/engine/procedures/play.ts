import { abilityOf } from "../../cards/contents";
import { partiesIn } from "../areas";
import { discardTo } from "../decks";
import type { PlayFrame } from "../frame";
import type { Game } from "../game";
import { leaveAllegiance } from "../hand";
import { startEffects, startEffectsFor, startMoment } from "../start";
import type { Procedure } from "./procedure";

function announce(game: Game, { scope, ability }: PlayFrame): void {
  const { seat, card, targetCard } = scope;
  if (ability === null && game.set.advantage(card).form === "trap") {
    startMoment(game, { on: "trap", seat, card, victims: partiesIn(game, targetCard) });
  } else {
    startMoment(game, { on: "play", seat, card, ability: ability !== null });
  }
}

function resolve(game: Game, { scope, ability }: PlayFrame): void {
  const { seat } = scope;
  if (ability !== null) {
    startEffects(game, scope, abilityOf(game.set.card(scope.card), ability).effects);
    return;
  }
  const card = game.set.advantage(scope.card);
  if (card.form === "instant") {
    startEffects(game, scope, card.effects);
  } else if (card.form === "trap") {
    startEffectsFor(game, partiesIn(game, scope.targetCard), scope, card.effects);
  } else {
    // R2.6: it stays in play, so the frame ends here and discards nothing.
    leaveAllegiance(game, seat, card.form);
    game.party(seat)[card.form] = card.id;
    game.pop();
    game.emit({ type: "joined", seat, card: card.id });
  }
}

export const play: Procedure<PlayFrame> = {
  run(game, frame) {
    if (frame.step === "announce") {
      frame.step = "resolve";
      announce(game, frame);
    } else if (frame.step === "resolve") {
      frame.step = "discard";
      if (!frame.stopped) resolve(game, frame);
    } else {
      // R1.9, R10.3
      if (frame.ability === null) discardTo(game, "advantage", frame.scope.card);
      game.pop();
    }
    return undefined;
  },
};

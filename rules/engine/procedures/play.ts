import { abilityOf } from "../../cards/contents";
import type { Action } from "../../cards/schema/action";
import { partiesIn } from "../areas";
import { hasCharacter } from "../characters";
import { discardTo } from "../decks";
import type { PlayFrame, Scope } from "../frame";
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

/** R10.3: a character that has left its party, or a rival that had to be here and no longer is. */
function hasTargetGone(game: Game, { seat, targetCard, targetSeat }: Scope, { target }: Action): boolean {
  if (targetSeat === null) return false;
  if (targetCard !== null) return !hasCharacter(game, targetSeat, targetCard);
  const mustBeHere = target?.pick === "rival" && target.here === true;
  return mustBeHere && !partiesIn(game, game.party(seat).area).includes(targetSeat);
}

function startAction(game: Game, scope: Scope, action: Action): void {
  const aimed = hasTargetGone(game, scope, action) ? { ...scope, targetCard: null, targetSeat: null } : scope;
  startEffects(game, aimed, action.effects);
}

function resolve(game: Game, { scope, ability }: PlayFrame): void {
  const { seat } = scope;
  if (ability !== null) {
    startAction(game, scope, abilityOf(game.set.card(scope.card), ability));
    return;
  }
  const card = game.set.advantage(scope.card);
  if (card.form === "instant") {
    startAction(game, scope, card);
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

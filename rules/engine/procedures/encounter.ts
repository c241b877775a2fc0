import { expel, guardianOf, isCutShort, setGuardian } from "../areas";
import { discardTo, drawCard } from "../decks";
import type { EncounterFrame, EncountersFrame } from "../frame";
import type { Game } from "../game";
import { stands } from "../standing";
import { scopeOf, startEffects, startEncounter, startFight, startMoment } from "../start";
import { areaLevel } from "../totals";
import type { Procedure } from "./procedure";

/** R7.2 */
export const encounters: Procedure<EncountersFrame> = {
  run(game, frame) {
    const { seat } = frame;
    const card = frame.left-- > 0 ? drawCard(game, "encounter") : null;
    if (card === null) {
      game.pop();
    } else if (isCutShort(game, frame)) {
      discardTo(game, "encounter", card);
      game.emit({ type: "encounterIgnored", seat, card, why: "gone" });
    } else {
      startEncounter(game, seat, card, null);
    }
    return undefined;
  },
};

/** Lifts a guardian off its area, so that the frame holds it. False if a party that came in meanwhile has beaten it. */
function lift(game: Game, frame: EncounterFrame): boolean {
  if (frame.guards === null) return true;
  if (!guardianOf(game, frame.guards)) return false;
  setGuardian(game, frame.guards, null);
  frame.guards = null;
  return true;
}

/** Ends the encounter. A guardian that was not lifted stays on its area, face up (R5.2). */
function finish(game: Game, frame: EncounterFrame): void {
  if (frame.guards === null) discardTo(game, "encounter", frame.card);
  game.pop();
}

function announce(game: Game, frame: EncounterFrame): void {
  const { seat, card, guards } = frame;
  if (guards !== null) setGuardian(game, guards, { card, faceUp: true, scoutedBy: [] });
  frame.step = "face";
  game.emit({ type: "met", seat, card, guards });
  startMoment(game, { on: "encounter", seat, card });
}

function face(game: Game, frame: EncounterFrame): void {
  const { seat } = frame;
  const card = game.set.encounter(frame.card);
  const gone = frame.guards !== null && !guardianOf(game, frame.guards);
  frame.step = "discard";
  if (gone || !stands(game, frame)) {
    if (card.form === "creature") frame.step = "fought";
    else if (frame.stopped) lift(game, frame);
  } else if (card.level > areaLevel(game, seat)) {
    // R7.3
    lift(game, frame);
    game.emit({ type: "encounterIgnored", seat, card: card.id, why: "level" });
  } else if (card.form === "event") {
    lift(game, frame);
    startEffects(game, scopeOf(seat, card.id), card.effects);
  } else {
    frame.step = "fought";
    startFight(game, seat, { card: card.id, kind: card.creatureKind, combat: card.combat }, frame.foeBonus);
  }
}

function afterFight(game: Game, frame: EncounterFrame): void {
  const { seat, guards, result } = frame;
  const card = game.set.encounter(frame.card);
  if (result === "won") lift(game, frame);
  finish(game, frame);
  // R5.2: escaping a guardian also leaves the party outside.
  if (guards !== null && game.party(seat).area === guards && guardianOf(game, guards)) expel(game, seat);
  if (card.form === "creature" && (result === "won" || result === "lost")) {
    startEffects(game, scopeOf(seat, card.id), result === "won" ? card.onWin : card.onLoss);
  }
}

export const encounter: Procedure<EncounterFrame> = {
  run(game, frame) {
    if (frame.step === "announce") announce(game, frame);
    else if (frame.step === "face") face(game, frame);
    else if (frame.step === "fought") afterFight(game, frame);
    else finish(game, frame);
    return undefined;
  },
};

import { DEADLY_MARGIN } from "../../odds";
import { endFightBoosts, expel } from "../areas";
import { meetFate } from "../characters";
import type { Score, Side } from "../events";
import type { FightFrame, Result } from "../frame";
import type { Game } from "../game";
import { canSteal, steal } from "../hand";
import { itemAt } from "../lists";
import { makePlay } from "../plays";
import { partiesOf, stands } from "../standing";
import { startMoment } from "../start";
import type { Seat } from "../state";
import { judgeFight, marginOf } from "../throws";
import { combatIn } from "../totals";
import { type Ask, ask, type Procedure } from "./procedure";

// R9.7: declaration, combat cards, both dice, comparison, death, theft, expulsion.

function defenderOf({ against }: FightFrame): Seat | null {
  return typeof against === "number" ? against : null;
}

/** Null where it is a creature. */
function loserOf(frame: FightFrame): Seat | null {
  return frame.result === "lost" ? frame.seat : defenderOf(frame);
}

function winnerOf(frame: FightFrame): Seat | null {
  return frame.result === "won" ? frame.seat : defenderOf(frame);
}

function finish(game: Game, result: Result): void {
  endFightBoosts(game, game.state.stack.length - 1);
  game.pop(result);
}

function declare(game: Game, frame: FightFrame): void {
  const { seat, against } = frame;
  frame.step = "cards";
  if (typeof against === "number") {
    game.emit({ type: "attacked", seat, defender: against });
    startMoment(game, { on: "attack", seat, defender: against });
  } else if (game.state.stack.at(-2)?.kind !== "encounter") {
    const combat = combatIn(game, frame, against);
    game.emit({ type: "foeAppeared", seat, card: against.card, creatureKind: against.kind, combat });
  }
}

function foeOf({ against }: FightFrame): Side {
  return typeof against === "number" ? { seat: against } : { card: against.card, creatureKind: against.kind };
}

function scoresOf(game: Game, frame: FightFrame): [Score, Score] {
  return [
    { value: combatIn(game, frame, frame.seat), die: itemAt(frame.dice, 0) },
    { value: combatIn(game, frame, frame.against), die: itemAt(frame.dice, 1) },
  ];
}

function rollDice(game: Game, frame: FightFrame): void {
  const { seat } = frame;
  frame.dice = [game.rollDie("fight", seat), game.rollDie("fight", defenderOf(frame))];
  const scores = scoresOf(game, frame);
  frame.lead = scores[0].value - scores[1].value;
  frame.step = "compare";
  game.noteThrow(judgeFight(seat, foeOf(frame), scores, frame.lead));
  startMoment(game, { on: "roll", seat, of: "fight", defender: defenderOf(frame), dice: frame.dice });
}

/** R9.1 to R9.4 */
function compare(game: Game, frame: FightFrame): void {
  const { seat, against } = frame;
  const fought = judgeFight(seat, foeOf(frame), scoresOf(game, frame), frame.lead);
  game.emit({ type: "fightDecided", ...fought });
  if (fought.result !== "drawn") {
    frame.result = fought.result;
    frame.step = Math.abs(marginOf(fought.scores)) >= DEADLY_MARGIN ? "death" : "theft";
    return;
  }
  if (typeof against === "number") {
    game.party(seat).drewWith = [...game.party(seat).drewWith, against];
    game.party(against).drewWith = [...game.party(against).drewWith, seat];
  }
  finish(game, "void");
}

/** R9.4, R6.3, R5.2, R7.2 */
function aftermath(game: Game, frame: FightFrame, result: Result): Ask | undefined {
  const [winner, loser] = [winnerOf(frame), loserOf(frame)];
  if (loser !== null && frame.step === "death") return ask(loser, { kind: "pickCharacter", fate: "kill", card: null });
  if (loser !== null && winner !== null && frame.step === "theft" && canSteal(game, winner, loser)) {
    return ask(winner, { kind: "steal", loser });
  }
  finish(game, result);
  // A party that an interruption has already taken elsewhere is not expelled from there too.
  if (loser !== null && game.party(loser).exits === frame.exits[partiesOf(frame).indexOf(loser)]) expel(game, loser);
  return undefined;
}

/** R9.6. Against a creature, one pass ends it. */
function takeCardTurn(frame: FightFrame, passed: boolean): void {
  const parties = partiesOf(frame);
  frame.passes = passed ? frame.passes + 1 : 0;
  frame.turn = parties.find((seat) => seat !== frame.turn) ?? frame.turn;
  if (frame.passes === parties.length) frame.step = "roll";
}

export const fight: Procedure<FightFrame> = {
  run(game, frame) {
    if (frame.result !== null) return aftermath(game, frame, frame.result);
    if (!stands(game, frame)) finish(game, "void");
    else if (frame.step === "cards") return ask(frame.turn, { kind: "fight" });
    else if (frame.step === "declare") declare(game, frame);
    else if (frame.step === "roll") rollDice(game, frame);
    else compare(game, frame);
    return undefined;
  },

  answer(game, frame, { seat, choice, picks }) {
    if (frame.step === "cards") {
      takeCardTurn(frame, choice.do === "pass");
      if (choice.do !== "pass") makePlay(game, seat, picks);
    } else if (choice.do === "pickCard") {
      frame.step = "theft";
      meetFate(game, seat, [choice.card], "kill");
    } else {
      const loser = loserOf(frame);
      frame.step = "expel";
      if (choice.do === "steal" && loser !== null) steal(game, seat, loser);
    }
  },
};

import type { CardId } from "../../cards/schema/terms";
import { enterArea, isCutShort, relocate } from "../areas";
import { discardCharacter, recruit } from "../characters";
import type { TurnFrame } from "../frame";
import type { Game } from "../game";
import { discardAdvantages, drawAdvantages, leaveAllegiance } from "../hand";
import { startAttempt } from "../missions";
import { offerOf } from "../offers";
import { isPlay, makePlay } from "../plays";
import type { Choice } from "../prompt";
import { scopeOf, startEffects, startFight, startRoll } from "../start";
import type { Boost, Seat } from "../state";
import { type Answer, ask, cardsPicked, type Procedure } from "./procedure";
import { startSeek } from "./seek";
import { startTrade } from "./trade";

/** R5.8 */
const REST_BONUS = 2;

/** R4.4. Others may pick the card up afterwards (R4.8). */
function castOff(game: Game, seat: Seat, { card, inPlay }: Extract<Choice, { do: "discard" }>): void {
  game.state.castoffs = [...game.state.castoffs, { seat, card }];
  if (inPlay) {
    leaveAllegiance(game, seat, game.party(seat).organization === card ? "organization" : "faction");
  } else if (game.set.card(card).kind === "advantage") {
    discardAdvantages(game, seat, [card]);
  } else {
    discardCharacter(game, seat, card);
    game.emit({ type: "discarded", seat, cards: [card] });
  }
}

function rest(game: Game, seat: Seat): void {
  const party = game.party(seat);
  const bonus = { card: null, amount: REST_BONUS, round: game.state.round + 1, fight: null };
  const boosts: Boost[] = [
    { stat: "combat", ...bonus },
    { stat: "speed", ...bonus },
  ];
  party.boosts = [...party.boosts, ...boosts];
  relocate(game, seat, null, () => game.emit({ type: "rested", seat, bonus: REST_BONUS }));
}

/** R7.1 to R7.10 */
function actInArea(game: Game, frame: TurnFrame, area: CardId, { seat, choice, picks }: Answer): void {
  switch (choice.do) {
    case "explore":
      frame.step = "reward";
      frame.exits = game.party(seat).exits;
      startRoll(game, scopeOf(seat, area), { of: "exploration", area });
      break;
    case "draw":
      drawAdvantages(game, seat, choice.count);
      break;
    case "recruit":
      recruit(game, seat, "character");
      break;
    case "legend":
      discardAdvantages(game, seat, cardsPicked(picks));
      recruit(game, seat, "legend");
      break;
    case "attempt":
      startAttempt(game, seat, choice.card);
      break;
    case "special":
      game.emit({ type: "specialTaken", seat, area });
      startEffects(game, scopeOf(seat, area), game.set.area(area).rewards.special);
      break;
  }
}

/** The one action that a turn has. */
function act(game: Game, frame: TurnFrame, answer: Answer): void {
  const { seat, choice, picks } = answer;
  const { area } = game.party(seat);
  frame.step = "done";
  if (choice.do === "move") enterArea(game, seat, choice.area);
  else if (choice.do === "seek") startSeek(game, seat, choice.area);
  else if (choice.do === "rest") rest(game, seat);
  else if (choice.do === "attack") startFight(game, seat, choice.seat);
  else if (choice.do === "trade") startTrade(game, offerOf(game, seat, choice.seat, picks));
  else if (area !== null) actInArea(game, frame, area, answer);
}

function isOver(game: Game, frame: TurnFrame): boolean {
  const { area, lostTurn } = game.party(frame.seat);
  if (frame.step === "done" || lostTurn) return true;
  return frame.step === "reward" ? isCutShort(game, frame) : frame.phase === "exploration" && area === null;
}

export const turn: Procedure<TurnFrame> = {
  run(game, frame) {
    const { seat, phase, step } = frame;
    if (isOver(game, frame)) {
      game.pop();
      return undefined;
    }
    if (phase !== "exploration") return ask(seat, { kind: phase });
    return ask(seat, { kind: step === "reward" ? "reward" : "explore" });
  },

  answer(game, frame, answer) {
    const { seat, choice, picks } = answer;
    if (isPlay(choice)) makePlay(game, seat, picks);
    else if (choice.do === "discard") castOff(game, seat, choice);
    else act(game, frame, answer);
  },
};

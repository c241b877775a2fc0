import { readSituation, type Situation } from "../../bots/situation";
import type { CardSet } from "../../cards/card-set";
import { openQuestion } from "../../engine/asking";
import { cloneState } from "../../engine/clone";
import { Game } from "../../engine/game";
import type { Choice, Moment, Question } from "../../engine/prompt";
import { sampleWorld } from "../../engine/sample-world";
import type { Seat } from "../../engine/state";
import type { View } from "../../engine/view";
import type { HabitFollowed } from "../habit-notes";

/** A seat with a question before it. */
export interface Position {
  /** Made up from the seat's view, so that the rules' own functions can be asked and no secret can be read. */
  game: Game;
  seat: Seat;
  question: Question;
  /** How the bots see it, for ranking cards by their use. */
  situation: Situation;
}

/** What a habit does with a question: every pick of the chain, and what its note says. */
export interface Decision extends Partial<Omit<HabitFollowed, "type" | "habit">> {
  picks: readonly Choice[];
}

export function readPosition(set: CardSet, view: View, seat: Seat): Position {
  const state = sampleWorld(set, view, () => 0);
  const frame = openQuestion(state);
  if (!frame) throw new Error("There is no question to answer");
  // As it will be when the answer is carried out.
  state.stack.pop();
  return { game: new Game(set, state), seat, question: frame.question, situation: readSituation(set, view, seat) };
}

export function momentOf({ question }: Position): Moment | null {
  return question.kind === "moment" ? question.moment : null;
}

/** A game to try things on. */
export function copyOf({ set, state }: Game): Game {
  return new Game(set, cloneState(state));
}

import type { CardId } from "../../cards/schema/terms";
import type { Frame } from "../frame";
import type { Game } from "../game";
import type { Choice, Question } from "../prompt";
import type { Seat } from "../state";

export interface Ask {
  question: Question;
  /** In turn order. */
  seats: readonly Seat[];
}

/** A seat's whole answer: its first pick, and all the picks of its chain. */
export interface Answer {
  seat: Seat;
  choice: Choice;
  picks: readonly Choice[];
}

export interface Procedure<Own extends Frame> {
  /**
   * Takes the top frame one step on, or returns what must be asked first. Asking changes nothing, because the frame is
   * run again if the final mission is revealed instead of an answer.
   */
  run(game: Game, frame: Own): Ask | undefined;
  /** `answer` is the first in turn order that is not a pass, or else a pass (R5.6, R10.2). */
  answer?(game: Game, frame: Own, answer: Answer, all: readonly Answer[]): void;
}

export function ask(seat: Seat, question: Question): Ask {
  return { question, seats: [seat] };
}

/** The cards and areas that these picks name. */
export function cardsPicked(picks: readonly Choice[]): CardId[] {
  return picks
    .map((pick) => ("card" in pick ? pick.card : "area" in pick ? pick.area : null))
    .filter((card) => card !== null);
}

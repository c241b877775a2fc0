import type { Locale } from "../../cards/schema/terms";
import type { Note } from "../../orders/orders";
import type { Lapse, Order, Step } from "../../orders/plan";
import { habitNoteText } from "../habits";
import { Names, type Reader } from "../names";
import { type Phrase, type Text, toText } from "../parts";
import { briefPlan, wholeStep } from "./clauses";
import { englishPlans } from "./en";
import type { PlanWords } from "./words";
import { chinesePlans } from "./zh-hant";

const WORDS: Record<Locale, PlanWords> = { en: englishPlans, "zh-Hant": chinesePlans };

function sentence(reader: Reader, clause: (words: PlanWords, names: Names) => Phrase): Text {
  const words = WORDS[reader.locale];
  return toText(words.sentence(clause(words, new Names(reader))));
}

/** One sentence, which leaves out passes and far fallbacks. */
export function planText(reader: Reader, steps: readonly Step[]): Text {
  return sentence(reader, (words, names) => briefPlan(words, names, steps));
}

/** The whole of a step. */
export function stepText(reader: Reader, step: Step): Text {
  return sentence(reader, (words, names) => wholeStep(words, names, step));
}

/** The label of an order in an editor, which shows its `percent` and `unless` beside it. */
export function orderText(reader: Reader, order: Order): Text {
  const words = WORDS[reader.locale];
  return toText(words.label(words.deed(new Names(reader), order)));
}

export function lapseText(reader: Reader, lapse: Lapse): Text {
  return sentence(reader, (words, names) => words.lapse(names, lapse));
}

function percentOf(odds: number | undefined): number | null {
  return odds === undefined ? null : Math.round(odds * 100);
}

/** A line of the owner's log. */
export function noteText(reader: Reader, note: Note): Text {
  switch (note.type) {
    case "planFollowed":
      return sentence(reader, (words, names) => {
        const clause = note.order ? words.deed(names, note.order) : words.passes[note.step];
        return words.followed(clause, percentOf(note.odds), note.paid ? names.card(note.paid) : null);
      });
    case "planSkipped":
      return sentence(reader, (words, names) => words.skipped(names, note.order, percentOf(note.odds)));
    case "planLapsed":
      return sentence(reader, (words, names) => words.lapsed(note.step, words.lapse(names, note.lapse)));
    default:
      return habitNoteText(reader, note);
  }
}

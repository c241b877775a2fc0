import type { Locale } from "../../cards/schema/terms";
import type { HabitNote } from "../../orders/habit-notes";
import type { Habit } from "../../orders/habits";
import { Names, type Reader } from "../names";
import { join, type Text, toText } from "../parts";

/** One sentence. With no `percent`, a habit that has one reads with its usual figure. */
export function habitText(_locale: Locale, habit: Habit): string {
  return habit.kind;
}

/** A line of the owner's log. */
export function habitNoteText(reader: Reader, note: HabitNote): Text {
  return toText(join(new Names(reader).cards(note.cards), ", "));
}

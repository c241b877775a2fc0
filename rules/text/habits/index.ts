import type { Locale } from "../../cards/schema/terms";
import type { HabitNote } from "../../orders/habit-notes";
import { type Habit, percentOf } from "../../orders/habits";
import { Names, type Reader } from "../names";
import { type Text, toText } from "../parts";
import { english } from "./en";
import type { HabitLanguage } from "./language";
import { chinese } from "./zh-hant";

const LANGUAGES: Record<Locale, HabitLanguage> = { en: english, "zh-Hant": chinese };

/** One sentence. With no `percent`, a habit that has one reads with its usual figure. */
export function habitText(locale: Locale, habit: Habit): string {
  return LANGUAGES[locale].habits(percentOf(habit))[habit.kind];
}

/** A line of the owner's log. */
export function habitNoteText(reader: Reader, note: HabitNote): Text {
  const language = LANGUAGES[reader.locale];
  if (note.type === "overtaken") return toText(language.overtaken);
  const names = new Names(reader);
  return toText(note.type === "habitFollowed" ? language.followed(names, note) : language.missed(names, note));
}

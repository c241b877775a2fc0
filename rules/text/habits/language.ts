import type { HabitFollowed, HabitNote } from "../../orders/habit-notes";
import type { HabitKind } from "../../orders/habits";
import type { Names } from "../names";
import type { Phrase } from "../parts";

/** All that a language must be able to say of habits. */
export interface HabitLanguage {
  habits(percent: number): Record<HabitKind, string>;
  followed(names: Names, note: HabitFollowed): Phrase;
  overtaken: Phrase;
  missed(names: Names, note: Extract<HabitNote, { type: "momentMissed" }>): Phrase;
}

/** A chance that is neither none nor certain never reads as either. */
export function percentText(odds: number): string {
  const rounded = Math.round(odds * 100);
  return `${odds > 1e-9 && odds < 1 - 1e-9 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

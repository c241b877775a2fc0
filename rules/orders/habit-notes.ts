import type { CardId } from "../cards/schema/terms";
import type { Asked } from "../engine/prompt";
import type { HabitKind } from "./habits";

export interface HabitFollowed {
  readonly type: "habitFollowed";
  readonly habit: HabitKind;
  /** Those that it spent or gave up. */
  readonly cards: readonly CardId[];
  /** The card that it played, or whose ability it used. */
  readonly played?: CardId;
  /** The character that it exhausted. */
  readonly exhausted?: CardId;
  /** The character that it chose to be nullified. */
  readonly nullified?: CardId;
  /** The event, area or threat that it was about. */
  readonly about?: CardId;
  /** The chance of success that it went by, from 0 to 1. */
  readonly odds?: number;
}

export type HabitNote =
  | HabitFollowed
  /** The answer that an order or the player gave was not used, as a rival's went first. */
  | { readonly type: "overtaken" }
  /** The time for a response ran out. `cards` could have been played. */
  | { readonly type: "momentMissed"; readonly question: Asked; readonly cards: readonly CardId[] };

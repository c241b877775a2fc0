import type { CardId } from "../cards/schema/terms";
import type { Asked } from "../engine/prompt";
import type { HabitKind } from "./habits";

export type HabitNote =
  /** `cards` are those that it spent or gave up. */
  | { readonly type: "habitFollowed"; readonly habit: HabitKind; readonly cards: readonly CardId[] }
  /** The time for a response ran out. `cards` could have been played. */
  | { readonly type: "momentMissed"; readonly question: Asked; readonly cards: readonly CardId[] };

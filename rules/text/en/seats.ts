import type { Seat } from "../../engine/state";
import type { Names } from "../names";
import { type Phrase, t } from "../parts";
import { conjugate } from "./grammar";

/** At the start of a sentence. */
export function who(names: Names, seat: Seat): Phrase {
  return names.seat(seat, "You");
}

export function whom(names: Names, seat: Seat): Phrase {
  return names.seat(seat, "you");
}

export function whose(names: Names, seat: Seat, your: "your" | "Your" = "your"): Phrase {
  return names.isViewer(seat) ? names.seat(seat, your) : t`${names.seat(seat)}’s`;
}

/** "You are", "Ana is" */
export function whoDoes(names: Names, seat: Seat, verb: string): Phrase {
  return t`${who(names, seat)} ${conjugate(verb, names.isViewer(seat) ? "plural" : "singular")}`;
}

import type { AreaCard } from "../cards/schema/card";
import { runsOf } from "./shapes";

/** Faces `from` to `to` give this many encounters, or the special result. 0 and false is nothing. */
export interface DieRange {
  from: number;
  to: number;
  encounters: number;
  special: boolean;
}

export function dieRanges({ table }: Pick<AreaCard, "table">): DieRange[] {
  return runsOf(table).map(({ item, from, to }) => ({
    from,
    to,
    encounters: item === "special" ? 0 : item,
    special: item === "special",
  }));
}

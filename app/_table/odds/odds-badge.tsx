import type { ReactElement } from "react";
import type { Option } from "../types";

/** A short figure for the options of one thing or button. It places nothing: its parent does. */
export function OddsBadge(_props: { options: Option[]; className?: string }): ReactElement | null {
  return null;
}

import type { ReactElement } from "react";
import type { Game } from "../types";

/** What the viewer is working towards, where, and the chance of it now. */
export function GoalLine(_props: { game: Game }): ReactElement | null {
  return null;
}

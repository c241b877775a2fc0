import type { ReactElement } from "react";
import type { Prompt } from "../types";

/** The odds of what has been touched, or of the dice that are about to be rolled. */
export function PromptOdds(_props: { prompt: Prompt }): ReactElement | null {
  return null;
}

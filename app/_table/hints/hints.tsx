import type { ReactElement } from "react";
import type { Log, Prompt } from "../types";

/** A short hint the first time that each thing happens. */
export function Hints(_props: { prompt: Prompt | null; log: Log }): ReactElement | null {
  return null;
}

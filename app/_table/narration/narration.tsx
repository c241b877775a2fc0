import type { ReactElement } from "react";
import type { Log } from "../types";

/** Tells what has just happened, on screen and to a screen reader. */
export function Narration(_props: { log: Log; promptId: string | undefined }): ReactElement | null {
  return null;
}

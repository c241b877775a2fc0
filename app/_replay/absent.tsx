import type { ReactElement } from "react";
import { LinkOff } from "../_spectators/link-off";
import { NoTable } from "../_table/board/no-table";
import type { Source } from "./documents";

/** Stands in for a replay that did not come. Without `onRetry`, it never will. */
export function Absent({ source, onRetry }: { source: Source; onRetry: (() => void) | null }): ReactElement {
  return "code" in source && !onRetry ? <LinkOff /> : <NoTable onRetry={onRetry} />;
}

import type { ReactNode } from "react";

export function ContinueElsewhere(_props: { path?: string }): ReactNode {
  return null;
}

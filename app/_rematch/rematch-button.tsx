import type { ReactNode } from "react";

export function RematchButton(_props: { gameId: string }): ReactNode {
  return null;
}

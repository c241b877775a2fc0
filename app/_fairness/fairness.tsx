import type { ReactNode } from "react";

export function Fairness(_props: { gameId: string }): ReactNode {
  return null;
}

import type { ReactNode } from "react";

export function RememberSeedHash(_props: { gameId: string }): ReactNode {
  return null;
}

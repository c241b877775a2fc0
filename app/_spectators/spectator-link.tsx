import type { ReactNode } from "react";

export function SpectatorLink(_props: { gameId: string }): ReactNode {
  return null;
}

import type { ReactNode } from "react";

/** The running score of the people in a game. */
export function GroupScore(_: { gameId: string }): ReactNode {
  return null;
}

"use client";

import { lazy, type ReactNode } from "react";
import type { LobbyGame } from "./documents";

const LobbyView = lazy(async () => ({ default: (await import("./lobby-view")).LobbyView }));

/** The lobby shares its address with the table, which would otherwise load the lobby's code as well. */
export function Lobby({ initialGame }: { initialGame: LobbyGame }): ReactNode {
  return <LobbyView initialGame={initialGame} />;
}

"use client";

import { type ReactNode, useState } from "react";
import type { Game } from "../_table/types";
import { onDemand } from "../_ui/on-demand";
import { MenuButton } from "./menu-button";
import { useServerTime } from "./server-time";

const TableSheet = onDemand(async () => (await import("./table-sheet")).TableSheet);

/** It is at every table, so it also keeps the table's countdowns to the server's time. */
export function TableMenu({ game }: { game: Game }): ReactNode {
  const [open, setOpen] = useState(false);
  useServerTime(game.serverTime);
  return (
    <>
      <MenuButton isWatched={game.spectatorCode !== null} onClick={() => setOpen(true)} />
      {open && <TableSheet game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

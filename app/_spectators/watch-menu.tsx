"use client";

import { type ReactNode, useState } from "react";
import { MenuButton } from "../_clocks/menu-button";
import { onDemand } from "../_ui/on-demand";

const WatchSheet = onDemand(async () => (await import("./watch-sheet")).WatchSheet);

/** The menu of somebody who holds a spectator link. */
export function WatchMenu(game: { code: string; cardSetId: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <MenuButton onClick={() => setOpen(true)} />
      {open && <WatchSheet {...game} onClose={() => setOpen(false)} />}
    </>
  );
}

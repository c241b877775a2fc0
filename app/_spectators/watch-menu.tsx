"use client";

import { type ReactNode, useState } from "react";
import { MenuButton } from "../_clocks/menu-button";
import { onDemand } from "../_ui/on-demand";
import type { WatchSheetProps } from "./watch-sheet";

const WatchSheet = onDemand(async () => (await import("./watch-sheet")).WatchSheet);

/** The menu of somebody who only looks on, at a live table or a replay. */
export function WatchMenu(props: Omit<WatchSheetProps, "onClose">): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <MenuButton onClick={() => setOpen(true)} />
      {open && <WatchSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

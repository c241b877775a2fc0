"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Game } from "../_table/types";
import { Icon } from "../_ui/icon";
import { onDemand } from "../_ui/on-demand";
import { CLOCK_ICONS } from "./icons";
import { useServerTime } from "./server-time";

const TableSheet = onDemand(async () => (await import("./table-sheet")).TableSheet);

/** It is at every table, so it also keeps the table's countdowns to the server's time. */
export function TableMenu({ game }: { game: Game }): ReactNode {
  const t = useTranslations("clocks.menu");
  const [open, setOpen] = useState(false);
  useServerTime(game.serverTime);
  return (
    <>
      <button
        type="button"
        aria-label={t("title")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="grid size-11 shrink-0 place-items-center rounded-full text-muted hover:bg-raised hover:text-text"
      >
        <Icon name={CLOCK_ICONS.menu} className="size-5" />
      </button>
      {open && <TableSheet game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

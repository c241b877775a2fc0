"use client";

import { useFormatter, useLocale, useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { dayAndTime } from "../_clocks/zones";
import { isLocalAddress } from "../_lobby/local-address";
import type { Game, Seat } from "../_table/types";
import { Button, buttonClass } from "../_ui/button";
import { DialogButton } from "../_ui/dialog-button";
import { copyFrom } from "./copy";

const SHARE_LINKS = { LINE: "https://line.me/R/share?text=", WhatsApp: "https://wa.me/?text=" };

/** It goes to the whole group, so it is built from `waitingOn`, which never holds a private wait. */
function useReminder(game: Game): string {
  const t = useTranslations("groups.reminder");
  const format = useFormatter();
  const locale = useLocale();
  const seats: Seat[] = game.seats;
  const awaited = seats.filter((seat) => !seat.isBot && game.waitingOn.some(({ index }) => index === seat.index));
  const [dueAt] = awaited.flatMap((seat) => seat.dueAt ?? []).sort();
  const values = { round: Math.max(game.table?.round ?? 1, 1), names: format.list(awaited.map(({ name }) => name)) };
  const lines = [
    t(game.isPaused ? "paused" : awaited.length > 0 ? "waiting" : "lookIn", values),
    dueAt && t("due", { time: dayAndTime(dueAt, locale, true) }),
    `${location.origin}/games/${game.id}`,
  ];
  return lines.filter(Boolean).join("\n");
}

function Reminder({ game }: { game: Game }): ReactNode {
  const t = useTranslations("groups.reminder");
  const text = useReminder(game);
  const box = useRef<HTMLTextAreaElement>(null);
  const [note, setNote] = useState<"copied" | "copyByHand" | "notShared">();

  async function share(): Promise<void> {
    setNote(undefined);
    await navigator.share({ text }).catch((error: Error) => error.name === "AbortError" || setNote("notShared"));
  }

  async function copy(): Promise<void> {
    if (box.current) setNote((await copyFrom(box.current)) ? "copied" : "copyByHand");
  }

  return (
    <div className="grid grid-cols-2 gap-2">
      <textarea
        ref={box}
        readOnly
        rows={5}
        aria-label={t("message")}
        value={text}
        className="col-span-full field-sizing-content resize-none rounded-xl border border-edge bg-page p-3 text-sm wrap-anywhere"
      />
      {isLocalAddress(location.origin) && <p className="col-span-full text-sm text-danger">{t("local")}</p>}
      {"share" in navigator && (
        <Button variant="primary" onClick={share} className="col-span-full">
          {t("share")}
        </Button>
      )}
      {Object.entries(SHARE_LINKS).map(([app, link]) => (
        <a key={app} href={link + encodeURIComponent(text)} target="_blank" rel="noreferrer" className={buttonClass()}>
          {app}
        </a>
      ))}
      <Button onClick={copy} className="col-span-full">
        {t("copy")}
      </Button>
      <p role="status" className={`col-span-full text-sm ${note === "copied" ? "text-good" : "text-muted"}`}>
        {note && t(note)}
      </p>
    </div>
  );
}

export function ShareReminder({ game }: { game: Game }): ReactNode {
  const t = useTranslations("groups.reminder");
  return (
    <DialogButton label={t("title")} title={t("title")}>
      {() => <Reminder game={game} />}
    </DialogButton>
  );
}

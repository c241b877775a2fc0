"use client";

import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Icon } from "../_ui/icon";
import { useNotifications } from "./provider";

const Inbox = dynamic(() => import("./inbox").then((module) => module.Inbox), { ssr: false });

export function Bell(): ReactNode {
  const t = useTranslations("notifications");
  const notifications = useNotifications() ?? [];
  const [open, setOpen] = useState(false);
  const count = notifications.length;
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={t("bell", { count })}
        onClick={() => setOpen(true)}
        className={`inline-flex h-11 min-w-11 shrink-0 items-center justify-center gap-1.5 rounded-full px-3 font-bold transition ${count > 0 ? "bg-gold-wash text-gold ring-1 ring-gold ring-inset" : "text-muted hover:bg-raised hover:text-text"}`}
      >
        <Icon name="ringing-bell" className="size-5" />
        {count > 0 && count}
      </button>
      <span aria-live="polite" className="sr-only">
        {count > 0 && t("waiting", { count })}
      </span>
      <Inbox notifications={notifications} open={open} onOpenChange={setOpen} />
    </>
  );
}

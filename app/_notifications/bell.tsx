"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { onDemand } from "../_ui/on-demand";
import { CountBadge } from "./count-badge";
import { useNotifications } from "./use-notifications";

const Inbox = onDemand(async () => (await import("./inbox")).Inbox);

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
        className={`bell relative grid size-11 shrink-0 place-items-center rounded-full hover:bg-raised ${count > 0 ? "text-gold-ink" : "text-muted hover:text-text"}`}
      >
        <svg aria-hidden="true" viewBox="0 0 20 20" className="size-5 fill-current">
          <path d="M10 1a1.3 1.3 0 0 1 1.3 1.4C14 3 15.4 5.2 15.4 8c0 3.6 1 5 2.4 6.2V15.5H2.2v-1.3C3.6 13 4.6 11.6 4.6 8c0-2.8 1.4-5 4.1-5.6A1.3 1.3 0 0 1 10 1zM7.6 16.7h4.8a2.4 2.4 0 0 1-4.8 0z" />
        </svg>
        <CountBadge count={count} />
      </button>
      {open && <Inbox notifications={notifications} onClose={() => setOpen(false)} />}
    </>
  );
}

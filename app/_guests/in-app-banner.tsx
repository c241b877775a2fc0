"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { store, useStored } from "../_notifications/stored";
import { CloseButton } from "../_ui/close-button";
import { useInApp } from "./use-in-app";
import { WayOutButton } from "./way-out-button";

const DISMISSED = "inAppDismissed";

/** An offer, never a wall: the whole site works inside a chat app. Settings and the table's menu keep the button. */
export function InAppBanner({ signedIn }: { signedIn: boolean }): ReactNode {
  const t = useTranslations("guest.inApp");
  const app = useInApp();
  const isDismissed = useStored(DISMISSED) !== "";
  if (!app || isDismissed) return null;
  return (
    <aside aria-label={t("label")} className="border-b bg-raised">
      <div className="mx-auto flex max-w-5xl items-center gap-1 py-2 pr-1 pl-4 text-sm">
        <p className="mr-1 min-w-0 grow">{app.name ? t("inside", { app: app.name }) : t("insideSome")}</p>
        <WayOutButton app={app} signedIn={signedIn} className="shrink-0 px-3!" />
        <CloseButton label={t("stay")} className="shrink-0" onClick={() => store(DISMISSED, "yes")} />
      </div>
    </aside>
  );
}

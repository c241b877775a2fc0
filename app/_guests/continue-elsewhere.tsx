"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "../_ui/button";
import { Section } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import { onDemand } from "../_ui/on-demand";
import { useHydrated } from "../_ui/use-hydrated";
import { useInApp } from "./use-in-app";
import { WayOutButton } from "./way-out-button";

const ContinueDialog = onDemand(async () => (await import("./continue-dialog")).ContinueDialog);

/** With a `path` to land on, it is buttons for a menu. Without, it is a part of the settings. */
export function ContinueElsewhere({ path }: { path?: string }): ReactNode {
  const t = useTranslations("guest.elsewhere");
  const hydrated = useHydrated();
  const app = useInApp();
  const [open, setOpen] = useState(false);
  const buttons = (
    <div className="grid grid-cols-1 gap-2">
      <Button aria-haspopup="dialog" disabled={!hydrated} onClick={() => setOpen(true)}>
        <Icon name="smartphone" className="size-5" />
        {t(path ? "title" : "show")}
      </Button>
      {app && <WayOutButton app={app} path={path ?? "/"} signedIn />}
      {open && <ContinueDialog path={path ?? "/"} onClose={() => setOpen(false)} />}
    </div>
  );
  if (path) return buttons;
  return (
    <Section title={t("title")} className="panel p-5">
      <div className="grid grid-cols-1 items-center gap-3 lg:grid-cols-[minmax(0,1fr)_auto]">
        <p className="text-sm text-muted">{t("text")}</p>
        {buttons}
      </div>
    </Section>
  );
}

"use client";

import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Alert } from "../_ui/alert";
import { Button } from "../_ui/button";
import { useHydrated } from "../_ui/use-hydrated";

/** Long enough for the browser to have asked where to save it. */
const KEPT_MS = 600_000;

/** Not a plain link, which could neither say why it was refused nor tell that the file is whole. */
export function DownloadDataButton(): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const hydrated = useHydrated();
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<{ saved?: string; failure?: string }>({});

  async function download(): Promise<typeof outcome> {
    const response = await fetch("/download/account", { headers: { "x-locale": locale } });
    if (response.status >= 500) return { failure: t("errors.unexpected") };
    if (!response.ok) return { failure: (await response.json()).errors[0].message };
    const link = document.createElement("a");
    link.download = /filename="?([\w.-]+)/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
    link.href = URL.createObjectURL(await response.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
    return { saved: link.download };
  }

  async function press(): Promise<void> {
    setBusy(true);
    setOutcome({});
    setOutcome(await download().catch(() => ({ failure: t("errors.unreachable") })));
    setBusy(false);
  }

  return (
    <>
      <Button busy={busy} disabled={!hydrated} onClick={press}>
        {t("data.download")}
      </Button>
      <p role="status" className="text-sm text-good wrap-anywhere empty:sr-only">
        {outcome.saved && t("data.saved", { file: outcome.saved })}
      </p>
      <Alert>{outcome.failure}</Alert>
    </>
  );
}

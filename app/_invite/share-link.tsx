"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "../_ui/button";
import { onDemand } from "../_ui/on-demand";
import { useHydrated } from "../_ui/use-hydrated";
import { CopyLink, type CopyLinkProps } from "./copy-link";

const QrDialog = onDemand(async () => (await import("./qr-dialog")).QrDialog);

interface ShareLinkProps extends Omit<CopyLinkProps, "children"> {
  /** Heads the QR code and the share sheet. */
  title: string;
  /** The message that goes with the link. */
  text: string;
}

/** A link to pass on: by copying, by the device's share sheet where it has one, or as a QR code. */
export function ShareLink({ title, text, ...link }: ShareLinkProps): ReactNode {
  const t = useTranslations("guest.share");
  const { url } = link;
  const canShare = useHydrated() && typeof navigator.share === "function";
  const [isRefused, setRefused] = useState(false);
  const [showsCode, setShowsCode] = useState(false);

  function share(): void {
    setRefused(false);
    // Closing the sheet rejects too, and is no failure.
    navigator.share({ title, text, url }).catch((error: Error) => setRefused(error.name !== "AbortError"));
  }

  return (
    <>
      <CopyLink {...link} hint={isRefused ? t("refused") : link.hint}>
        {canShare && (
          <Button disabled={!url} onClick={share}>
            {t("share")}
          </Button>
        )}
        <Button aria-haspopup="dialog" disabled={!url} onClick={() => setShowsCode(true)}>
          {t("qr")}
        </Button>
      </CopyLink>
      {showsCode && <QrDialog url={url} title={title} onClose={() => setShowsCode(false)} />}
    </>
  );
}

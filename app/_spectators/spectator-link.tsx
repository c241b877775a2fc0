"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useFailure } from "../_api/use-failure";
import { ShareLink } from "../_invite/share-link";
import { ActionButton } from "../_ui/action-button";
import { ConfirmButton } from "../_ui/confirm-button";
import { Dialog } from "../_ui/dialog";
import { Icon } from "../_ui/icon";
import { SPECTATOR_ICON } from "./icon";
import { useLink } from "./use-link";

/** Tells a player whether others can watch, and lets them pass the link on. The host also turns it on and off here. */
export function SpectatorLink({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations("spectators.link");
  const failureOf = useFailure();
  const { link, turn } = useLink(gameId);
  const [isSharing, setSharing] = useState(false);
  if (!link) return null;

  const { spectatorCode: code, spectatorUrl, canSetSpectatorLink: isHost } = link;
  const url = code && (spectatorUrl ?? `${location.origin}/watch/${code}`);
  if (isSharing && !url) setSharing(false);
  return (
    <section aria-label={t("title")} className="grid grid-cols-1 gap-2 text-sm">
      <div role="status">
        <p>
          <Icon name={url ? SPECTATOR_ICON : "padlock"} className="mr-1.5 text-brand" />
          <b className="font-semibold">{t(url ? "mark" : "title")}</b>
        </p>
        <p className="mt-0.5 text-pretty text-muted">{t(url ? "on" : isHost ? "off" : "hostDecides")}</p>
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden *:[button]:flex-1 *:[button]:px-2">
        {/* One button for both, so that it keeps the focus when the link comes on. */}
        {(url || isHost) && (
          <ActionButton
            aria-haspopup="dialog"
            action={async () => (url ? {} : turn(true))}
            onDone={() => setSharing(true)}
          >
            {t(url ? "share" : "turnOn")}
          </ActionButton>
        )}
        {url && isHost && (
          <ConfirmButton
            label={t("turnOff.label")}
            title={t("turnOff.title")}
            description={t("turnOff.text")}
            confirmLabel={t("turnOff.confirm")}
            onConfirm={async () => failureOf(await turn(false))}
          />
        )}
      </div>
      {url && (
        <Dialog open={isSharing} onOpenChange={setSharing} title={t("label")}>
          <div className="grid grid-cols-1 gap-3">
            <ShareLink url={url} title={t("shareTitle")} text={t("shareText")} label={t("label")} hint={t("hint")} />
          </div>
        </Dialog>
      )}
    </section>
  );
}

"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useScene } from "../_table/scene";
import { Button } from "../_ui/button";
import { CloseButton } from "../_ui/close-button";
import { Icon } from "../_ui/icon";
import { onDemand } from "../_ui/on-demand";
import { useChannels } from "./channels/use-channels";
import { store, useStored } from "./stored";

const Guide = onDemand(async () => (await import("./channels/guide")).Guide);

const PUT_OFF_KEY = "guidePutOffUntil";
const PUT_OFF_MS = 3 * 24 * 60 * 60 * 1000;

interface LookProps {
  onOpen: () => void;
  onPutOff: () => void;
}

function Card({ onOpen, onPutOff }: LookProps): ReactNode {
  const t = useTranslations("notifications.guide");
  return (
    <section className="panel flex flex-wrap items-center justify-end gap-x-2 gap-y-3 p-4">
      <div className="flex flex-[1_1_18rem] items-center gap-3">
        <Icon name="ringing-bell" className="size-9 text-brand" />
        <div>
          <h2 className="font-semibold">{t("title")}</h2>
          <p className="text-sm text-muted">{t("why")}</p>
        </div>
      </div>
      <div className="flex gap-2 max-sm:grow">
        <Button variant="ghost" onClick={onPutOff}>
          {t("later")}
        </Button>
        <Button aria-haspopup="dialog" onClick={onOpen} className="max-sm:grow">
          {t("choose")}
        </Button>
      </div>
    </section>
  );
}

function Line({ onOpen, onPutOff }: LookProps): ReactNode {
  const t = useTranslations("notifications.guide");
  return (
    <div className="first-channel items-center border-b bg-panel text-[13px]">
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={onOpen}
        className="flex h-11 min-w-0 grow items-center gap-2 pl-3 text-left leading-tight"
      >
        <Icon name="ringing-bell" className="size-5 text-brand" />
        <span className="line-clamp-2 text-muted">{t("title")}</span>
        <span className="link shrink-0 font-semibold">{t("setUp")}</span>
      </button>
      <CloseButton label={t("later")} onClick={onPutOff} />
    </div>
  );
}

function Offer({ Look }: { Look: typeof Card }): ReactNode {
  const channels = useChannels();
  const isPutOff = Date.now() < Number(useStored(PUT_OFF_KEY));
  const [isOpen, setOpen] = useState(false);
  if (!channels || channels.isGuideDismissed || isPutOff) return null;
  // Nothing could be switched on, which the settings explain.
  if (!channels.email.isAvailable && !isSecureContext) return null;
  const putOff = (): void => store(PUT_OFF_KEY, String(Date.now() + PUT_OFF_MS));
  return (
    <>
      {!channels.isAnyOn && <Look onOpen={() => setOpen(true)} onPutOff={putOff} />}
      {isOpen && <Guide channels={channels} onPutOff={putOff} onClose={() => setOpen(false)} />}
    </>
  );
}

function TableOffer(): ReactNode {
  const { seats } = useScene();
  const hasCompany = seats.some(({ isYou, isBot, cover }) => !isYou && (!isBot || cover));
  return hasCompany && <Offer Look={Line} />;
}

/** Leads a player whom nothing would reach through switching one channel on. */
export function FirstChannel({ place }: { place: "lobby" | "table" }): ReactNode {
  return place === "table" ? <TableOffer /> : <Offer Look={Card} />;
}

"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../../_ui/button";
import { Section } from "../../_ui/headings";
import { chime, SOUND_KEY } from "../sound";
import { store, useStored } from "../stored";
import { EmailChannel } from "./email";
import { Buttons, ChannelBox, Note } from "./parts";
import { PushChannel } from "./push";
import { useChannels } from "./use-channels";

function Sound(): ReactNode {
  const t = useTranslations("notifications");
  const isOn = useStored(SOUND_KEY) !== "";
  function toggle(): void {
    store(SOUND_KEY, isOn ? "" : "on");
    if (!isOn) chime();
  }
  return (
    <ChannelBox icon="speaker" title={t("sound.title")} isOn={isOn}>
      <Note>{t("sound.about")}</Note>
      <Buttons>
        {isOn && <Button onClick={() => chime()}>{t("sound.play")}</Button>}
        <Button onClick={toggle}>{t(isOn ? "switchOff" : "switchOn")}</Button>
      </Buttons>
    </ChannelBox>
  );
}

export function NotificationSettings(): ReactNode {
  const t = useTranslations("notifications");
  const channels = useChannels();
  return (
    <Section title={t("title")} className="panel gap-4! p-5">
      <Note>{t("about")}</Note>
      {channels ? (
        <>
          <PushChannel push={channels.push} />
          <EmailChannel email={channels.email} />
          <Sound />
        </>
      ) : (
        <div className="h-96 rounded-xl bg-raised/40 motion-safe:animate-pulse" />
      )}
    </Section>
  );
}

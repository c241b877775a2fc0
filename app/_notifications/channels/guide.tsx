import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { ActionButton } from "../../_ui/action-button";
import { Button } from "../../_ui/button";
import { Dialog } from "../../_ui/dialog";
import { EmailChannel } from "./email";
import { DismissGuide, SendTestMessage } from "./mutations";
import { Buttons } from "./parts";
import { PushChannel } from "./push";
import type { Channel, Channels } from "./use-channels";

interface GuideProps {
  channels: Channels;
  onPutOff: () => void;
  onClose: () => void;
}

function Choose({ channels: { push, email }, onPutOff }: GuideProps): ReactNode {
  const t = useTranslations("notifications.guide");
  const client = useClient();
  return (
    <>
      <PushChannel push={push} />
      <EmailChannel email={email} />
      <Buttons>
        <Button variant="ghost" onClick={onPutOff}>
          {t("later")}
        </Button>
        <ActionButton variant="ghost" action={() => client.mutation(DismissGuide, {})}>
          {t("never")}
        </ActionButton>
      </Buttons>
    </>
  );
}

function Try({ channel, onClose }: { channel: Channel; onClose: () => void }): ReactNode {
  const t = useTranslations("notifications");
  const client = useClient();
  const [isSent, setSent] = useState(false);
  return (
    <>
      <p aria-live="polite">{isSent ? t(`test.${channel}`) : t(`guide.${channel}`)}</p>
      <Buttons>
        <ActionButton
          variant={isSent ? "secondary" : "primary"}
          action={() => client.mutation(SendTestMessage, { channel })}
          onDone={() => setSent(true)}
        >
          {t(isSent ? "guide.again" : "test.send")}
        </ActionButton>
        <Button variant={isSent ? "primary" : "ghost"} onClick={onClose}>
          {t(isSent ? "guide.arrived" : "guide.skip")}
        </Button>
      </Buttons>
    </>
  );
}

export function Guide(props: GuideProps): ReactNode {
  const t = useTranslations("notifications.guide");
  const { isAnyOn, push } = props.channels;
  return (
    <Dialog open onOpenChange={props.onClose} title={t("title")} description={!isAnyOn && t("pickOne")}>
      <div className="grid grid-cols-1 gap-4">
        {isAnyOn ? <Try channel={push.isOn ? "PUSH" : "EMAIL"} onClose={props.onClose} /> : <Choose {...props} />}
      </div>
    </Dialog>
  );
}

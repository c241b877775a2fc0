import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { ActionButton } from "../../_ui/action-button";
import { Icon } from "../../_ui/icon";
import { SendTestMessage } from "./mutations";
import type { Channel } from "./use-channels";

interface ChannelBoxProps {
  icon: string;
  title: string;
  isOn: boolean;
  children: ReactNode;
}

export function ChannelBox({ icon, title, isOn, children }: ChannelBoxProps): ReactNode {
  const t = useTranslations("notifications");
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-3 border-t pt-4">
      <h3 className="flex items-center gap-2 font-semibold">
        <Icon name={icon} className="size-6 text-brand" />
        <span className="grow">{title}</span>
        <span aria-live="polite" className={`tag ${isOn ? "text-good" : ""}`}>
          {t(isOn ? "on" : "off")}
        </span>
      </h3>
      {children}
    </section>
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-sm text-muted wrap-anywhere">{children}</p>;
}

export function Buttons({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap gap-2 text-sm max-sm:*:[button]:grow">{children}</div>;
}

/** Goes in `Buttons`. */
export function TestButton({ channel }: { channel: Channel }): ReactNode {
  const t = useTranslations("notifications.test");
  const client = useClient();
  const [isSent, setSent] = useState(false);
  return (
    <>
      <ActionButton
        action={() => {
          setSent(false);
          return client.mutation(SendTestMessage, { channel });
        }}
        onDone={() => setSent(true)}
      >
        {t("send")}
      </ActionButton>
      <p aria-live="polite" className="order-last basis-full text-good empty:-mt-2">
        {isSent && t(channel)}
      </p>
    </>
  );
}

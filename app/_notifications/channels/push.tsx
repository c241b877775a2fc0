import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type OperationResult, useClient } from "urql";
import { useErrorMessage } from "../../_api/errors";
import { ActionButton } from "../../_ui/action-button";
import { Alert } from "../../_ui/alert";
import { Button } from "../../_ui/button";
import { currentSubscription, subscribe, useDevice } from "./device";
import { Kinds } from "./kinds";
import { SubscribePush, UnsubscribePush } from "./mutations";
import { Buttons, ChannelBox, Note, TestButton } from "./parts";
import type { Channels } from "./use-channels";

function SwitchOn({ publicKey, onTried }: { publicKey: string; onTried: () => void }): ReactNode {
  const t = useTranslations("notifications.push");
  const client = useClient();
  const messageOf = useErrorMessage();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function attempt(): Promise<string | undefined> {
    const subscription = await subscribe(publicKey);
    if (!subscription) return t("notAllowed");
    const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
    const { error } = await client.mutation(SubscribePush, {
      input: { endpoint: subscription.endpoint, p256dh, auth },
    });
    return error && messageOf(error);
  }

  async function press(): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    setFailure(await attempt().catch(() => t("noService")));
    setBusy(false);
    onTried();
  }

  return (
    <>
      <Button busy={busy} onClick={press} className="text-sm">
        {t("switchOn")}
      </Button>
      <Alert>{failure}</Alert>
    </>
  );
}

function InstallSteps(): ReactNode {
  const t = useTranslations("notifications.push.steps");
  return (
    <ol className="grid list-decimal gap-1 pl-6 text-sm">
      <li>{t("share")}</li>
      <li>{t("open")}</li>
      <li>{t("return")}</li>
    </ol>
  );
}

export function PushChannel({ push }: { push: Channels["push"] }): ReactNode {
  const t = useTranslations("notifications");
  const client = useClient();
  const { obstacle, endpoint, look } = useDevice(push.endpoints);
  const here = push.isOn ? endpoint : undefined;
  const others = push.isOn ? push.endpoints.filter((each) => each !== here) : [];

  async function remove(endpoints: string[]): Promise<Pick<OperationResult, "error">> {
    const replies = await Promise.all(endpoints.map((each) => client.mutation(UnsubscribePush, { endpoint: each })));
    return replies.find(({ error }) => error) ?? {};
  }
  // The site sends no more in any case. This keeps the worker from renewing it.
  const forget = (): unknown =>
    currentSubscription()
      .then((subscription) => subscription?.unsubscribe())
      .catch(() => undefined);

  return (
    <ChannelBox icon="smartphone" title={t("push.title")} isOn={Boolean(here)}>
      <Note>{t(`push.${obstacle ?? (here ? "isOn" : "about")}`)}</Note>
      {obstacle === "install" && <InstallSteps />}
      {!obstacle && !here && <SwitchOn publicKey={push.publicKey} onTried={look} />}
      {here && (
        <Buttons>
          <TestButton channel="PUSH" />
          <ActionButton action={() => remove([here])} onDone={forget}>
            {t("switchOff")}
          </ActionButton>
        </Buttons>
      )}
      {others.length > 0 && (
        <div className="flex flex-wrap items-center justify-between gap-2 text-sm">
          <Note>{t("push.elsewhere", { count: others.length })}</Note>
          <ActionButton action={() => remove(others)}>{t("push.switchOffElsewhere")}</ActionButton>
        </div>
      )}
      {push.isOn && <Kinds channel="PUSH" kinds={push.kinds} />}
    </ChannelBox>
  );
}

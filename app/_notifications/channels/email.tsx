import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { useFailure } from "../../_api/use-failure";
import { ActionButton } from "../../_ui/action-button";
import { Alert } from "../../_ui/alert";
import { Button } from "../../_ui/button";
import { Field } from "../../_ui/field";
import { Form } from "../../_ui/form";
import { Kinds } from "./kinds";
import { SetChannel, VerifyEmail } from "./mutations";
import { Buttons, ChannelBox, Note, TestButton } from "./parts";
import type { Channels } from "./use-channels";

function AddressForm({ address, onSent }: { address: string; onSent: () => void }): ReactNode {
  const t = useTranslations("notifications.email");
  const client = useClient();
  const failureOf = useFailure();
  return (
    <Form
      submitLabel={t("sendLink")}
      variant="secondary"
      onSubmit={async (typed) => {
        const failure = failureOf(await client.mutation(VerifyEmail, { email: typed("email") }));
        if (!failure) onSent();
        return failure;
      }}
    >
      {(errorOf) => (
        <Field
          name="email"
          type="email"
          label={t("address")}
          autoComplete="email"
          defaultValue={address}
          error={errorOf("email")}
        />
      )}
    </Form>
  );
}

function Mailbox({ email: { address, status, isOn, kinds } }: { email: Channels["email"] }): ReactNode {
  const t = useTranslations("notifications");
  const client = useClient();
  const [isChanging, setChanging] = useState(false);
  const [isResent, setResent] = useState(false);
  if (isChanging || status === null || status === "REFUSED") {
    return (
      <>
        <Alert>{status === "REFUSED" ? t("email.refused", { address }) : undefined}</Alert>
        <AddressForm address={address} onSent={() => setChanging(false)} />
        {isChanging && (
          <Button variant="ghost" className="text-sm" onClick={() => setChanging(false)}>
            {t("email.keep")}
          </Button>
        )}
      </>
    );
  }
  const standing = status === "UNVERIFIED" ? (isResent ? "resent" : "sent") : isOn ? "isOn" : "isOff";
  return (
    <>
      <p aria-live="polite" className="text-sm text-muted wrap-anywhere">
        {t.rich(`email.${standing}`, { address, b: (text) => <b className="font-semibold text-text">{text}</b> })}
      </p>
      <Buttons>
        {isOn && <TestButton channel="EMAIL" />}
        {status === "VERIFIED" ? (
          <ActionButton action={() => client.mutation(SetChannel, { channel: "EMAIL", isOn: !isOn })}>
            {t(isOn ? "switchOff" : "switchOn")}
          </ActionButton>
        ) : (
          <ActionButton action={() => client.mutation(VerifyEmail, {})} onDone={() => setResent(true)}>
            {t("email.sendAgain")}
          </ActionButton>
        )}
        <Button onClick={() => setChanging(true)}>{t("email.change")}</Button>
      </Buttons>
      {isOn && <Kinds channel="EMAIL" kinds={kinds} />}
    </>
  );
}

export function EmailChannel({ email }: { email: Channels["email"] }): ReactNode {
  const t = useTranslations("notifications.email");
  return (
    <ChannelBox icon="envelope" title={t("title")} isOn={email.isOn}>
      {email.isAvailable ? <Mailbox key={email.status} email={email} /> : <Note>{t("unavailable")}</Note>}
    </ChannelBox>
  );
}

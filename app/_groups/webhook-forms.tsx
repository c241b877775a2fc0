import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CombinedError } from "urql";
import { useFailure } from "../_api/use-failure";
import { ActionButton } from "../_ui/action-button";
import { Field } from "../_ui/field";
import { Form } from "../_ui/form";
import type { Webhook } from "./webhook-documents";

type Reply = Promise<{ error?: CombinedError }>;

const APPS = ["DISCORD", "SLACK"] as const;
const STEPS = ["open", "make", "copy"] as const;

export function AddWebhook({ onAdd }: { onAdd: (url: string) => Reply }): ReactNode {
  const t = useTranslations("groups.webhook");
  const failureOf = useFailure();
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-sm text-muted">{t("about")}</p>
      <div className="divide-y rounded-xl border text-sm">
        {APPS.map((app) => (
          <details key={app} name="webhook-help">
            <summary className="cursor-pointer p-3 font-semibold">{t(`how.${app}.title`)}</summary>
            <ol className="grid list-decimal gap-1 pr-3 pb-3 pl-8 text-muted">
              {STEPS.map((step) => (
                <li key={step}>{t(`how.${app}.${step}`)}</li>
              ))}
            </ol>
          </details>
        ))}
      </div>
      <Form submitLabel={t("add")} onSubmit={async (typed) => failureOf(await onAdd(typed("url").trim()))}>
        {(errorOf) => (
          <Field
            name="url"
            type="url"
            autoComplete="off"
            placeholder="https://discord.com/api/webhooks/…"
            label={t("url")}
            hint={t("urlHint")}
            error={errorOf("url")}
          />
        )}
      </Form>
    </div>
  );
}

interface MentionFormProps {
  webhook: Webhook;
  onSet: (memberId: string | null) => Reply;
}

export function MentionForm({ webhook: { app, myMention }, onSet }: MentionFormProps): ReactNode {
  const t = useTranslations("groups.webhook.mention");
  const failureOf = useFailure();
  return (
    <section aria-label={t("title")} className="grid grid-cols-1 gap-2 border-t pt-4">
      <h3 className="font-semibold">{t("title")}</h3>
      <p role="status" className={`text-sm wrap-anywhere ${myMention ? "text-good" : "text-muted"}`}>
        {myMention ? t("isOn", { id: myMention }) : t("isOff")}
      </p>
      {myMention ? (
        <ActionButton action={() => onSet(null)}>{t("stop")}</ActionButton>
      ) : (
        <Form
          variant="secondary"
          submitLabel={t("start")}
          onSubmit={async (typed) => failureOf(await onSet(typed("memberId").trim()))}
        >
          {(errorOf) => (
            <Field
              name="memberId"
              type="text"
              autoComplete="off"
              label={t(`id.${app}`)}
              hint={t(`where.${app}`)}
              error={errorOf("memberId")}
            />
          )}
        </Form>
      )}
    </section>
  );
}

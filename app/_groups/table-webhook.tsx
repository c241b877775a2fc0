"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type OperationResult, useClient } from "urql";
import { useErrorMessage } from "../_api/errors";
import { useFetched } from "../_api/use-fetched";
import { ActionButton } from "../_ui/action-button";
import { Alert } from "../_ui/alert";
import { ConfirmButton } from "../_ui/confirm-button";
import { DialogButton } from "../_ui/dialog-button";
import { Icon } from "../_ui/icon";
import { Segments } from "../_ui/segments";
import { RemoveWebhook, SetMention, SetWebhook, TestWebhook, type Webhook, WebhookQuery } from "./webhook-documents";
import { AddWebhook, MentionForm } from "./webhook-forms";

type Reply = OperationResult<{ webhook: Webhook }>;

const LANGUAGES = [
  { value: "EN", label: "English", lang: "en" },
  { value: "ZH_HANT", label: "繁體中文", lang: "zh-Hant" },
] as const;

function Health({ webhook: { app, host, status, problem } }: { webhook: Webhook }): ReactNode {
  const t = useTranslations("groups.webhook");
  const colour = problem ? "text-danger" : status === "WORKING" ? "text-good" : "text-muted";
  return (
    <div role="status" className="flex items-start gap-3 rounded-xl bg-raised p-3 wrap-anywhere">
      <Icon name={problem ? "hazard-sign" : "conversation"} className={`mt-0.5 size-6 ${colour}`} />
      <div className="min-w-0">
        <p className="font-semibold">{t("postsTo", { app, host })}</p>
        <p className={`text-sm ${colour}`}>
          {problem && `${t(`problem.${problem}`)} `}
          {t(`status.${status}`)}
        </p>
      </div>
    </div>
  );
}

function WebhookSettings({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations("groups.webhook");
  const loading = useTranslations("common")("loading");
  const client = useClient();
  const messageOf = useErrorMessage();
  const [{ data, error }] = useFetched({ query: WebhookQuery, variables: { gameId } });
  const [changed, setChanged] = useState<{ webhook: Webhook | null }>();
  const [failure, setFailure] = useState<string>();
  const known = changed ?? data;
  if (!known) return error ? <Alert>{messageOf(error)}</Alert> : <p className="min-h-40 text-muted">{loading}</p>;
  const { webhook } = known;

  async function adopt(request: PromiseLike<Reply>): Promise<Reply> {
    const reply = await request;
    if (reply.data) setChanged(reply.data);
    return reply;
  }

  const test = (): Promise<Reply> => adopt(client.mutation(TestWebhook, { gameId }));

  async function add(url: string): Promise<Reply> {
    const added = await client.mutation(SetWebhook, { gameId, url });
    // The test is what tells its player that the address was the right one.
    if (added.data && (await test()).error) setChanged(added.data);
    return added;
  }

  async function setLanguage(language: Webhook["language"]): Promise<void> {
    const reply = await adopt(client.mutation(SetWebhook, { gameId, language }));
    setFailure(reply.error && messageOf(reply.error));
  }

  async function remove(): Promise<{ message: string } | undefined> {
    const reply = await client.mutation(RemoveWebhook, { gameId });
    if (!reply.error) setChanged({ webhook: null });
    return reply.error && { message: messageOf(reply.error) };
  }

  if (!webhook) return <AddWebhook onAdd={add} />;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Health webhook={webhook} />
      <div className="flex flex-wrap gap-2">
        <ActionButton action={test} className="grow">
          {t("test")}
        </ActionButton>
        {webhook.canChange && (
          <ConfirmButton
            variant="danger"
            label={t("remove.label")}
            title={t("remove.title")}
            description={t("remove.text")}
            confirmLabel={t("remove.label")}
            onConfirm={remove}
          />
        )}
      </div>
      {webhook.canChange && (
        <Segments legend={t("language")} options={LANGUAGES} value={webhook.language} onChange={setLanguage} />
      )}
      <Alert>{failure}</Alert>
      <MentionForm webhook={webhook} onSet={(memberId) => adopt(client.mutation(SetMention, { gameId, memberId }))} />
    </div>
  );
}

export function TableWebhook({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations("groups.webhook");
  return (
    <DialogButton label={t("label")} title={t("title")}>
      {() => <WebhookSettings gameId={gameId} />}
    </DialogButton>
  );
}

"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClient } from "urql";
import { errorCode } from "../_api/errors";
import { ConfirmButton } from "../_ui/confirm-button";
import { Day, TimeAgo } from "../_ui/time";
import { type ApiToken, RevokeApiToken } from "./documents";
import { useChange } from "./use-change";

export function TokenRow({ token: { id, name, createdAt, lastUsedAt } }: { token: ApiToken }): ReactNode {
  const t = useTranslations("security.tokens");
  const client = useClient();
  const settle = useChange();
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-3 border-t py-3 last:pb-0">
      <div>
        <p className="font-semibold wrap-anywhere">{name}</p>
        <p className="flex flex-wrap gap-x-4 text-sm text-muted">
          <span>{t.rich("made", { when: () => <Day date={createdAt} /> })}</span>
          <span>{lastUsedAt ? t.rich("used", { when: () => <TimeAgo date={lastUsedAt} /> }) : t("unused")}</span>
        </p>
      </div>
      <ConfirmButton
        label={t("revoke")}
        aria-label={t("revokeNamed", { name })}
        variant="danger"
        className="text-sm"
        title={t("revokeQuestion", { name })}
        description={t("revokeWarning")}
        confirmLabel={t("revokeConfirm")}
        onConfirm={async () => {
          const result = await client.mutation(RevokeApiToken, { id });
          // Another tab may have revoked it already, which is just as good.
          return settle(errorCode(result.error) === "NOT_FOUND" ? {} : result);
        }}
      />
    </li>
  );
}

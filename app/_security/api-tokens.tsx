import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { query } from "../_api/server";
import { Section } from "../_ui/headings";
import { ApiTokensQuery } from "./documents";
import { NewTokenButton } from "./new-token";
import { TokenRow } from "./token-row";

export async function ApiTokens(): Promise<ReactNode> {
  const t = await getTranslations("security.tokens");
  const { apiTokens } = await query(ApiTokensQuery, {});
  return (
    <Section title={t("title")} className="panel p-5">
      <div className="grid grid-cols-1 items-center gap-3 lg:grid-cols-[minmax(0,1fr)_auto]">
        <p className="text-sm text-muted">{t("about")}</p>
        <NewTokenButton />
      </div>
      {apiTokens.length > 0 && (
        <ul>
          {apiTokens.map((token) => (
            <TokenRow key={token.id} token={token} />
          ))}
        </ul>
      )}
    </Section>
  );
}

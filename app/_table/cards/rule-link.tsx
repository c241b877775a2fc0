import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { rulesPath, type Topic } from "../../_rulebook/topics";
import type { GlossaryEntry } from "./use-glossary";

/** It opens a new tab, so that a half-made choice is still there afterwards. */
export function RuleLink({ entry: { name, topic } }: { entry: GlossaryEntry }): ReactElement {
  const t = useTranslations("table.card");
  return (
    <a
      data-inline
      href={rulesPath(topic as Topic)}
      target="_blank"
      rel="noopener"
      aria-label={t("ruleOf", { name })}
      className="link whitespace-nowrap"
    >
      {t("rule")}
    </a>
  );
}

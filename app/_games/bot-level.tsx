import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { graphql } from "../_api/graphql";
import { Segments } from "../_ui/segments";

export type BotLevel = ReturnType<typeof graphql.scalar<"BotLevel">>;

const LEVELS: BotLevel[] = ["EASY", "NORMAL", "HARD"];

export function BotLevelChoice(props: { value: BotLevel; onChange: (level: BotLevel) => void }): ReactNode {
  const t = useTranslations("bots");
  const options = LEVELS.map((value) => ({ value, label: t(`level.${value}`) }));
  return <Segments legend={t("legend")} options={options} {...props} />;
}

/** Says how well a seat's bot plays. A person's seat gets nothing. */
export function BotTag({ level, className = "" }: { level?: BotLevel | null; className?: string }): ReactNode {
  const t = useTranslations("bots.tag");
  return level && <span className={`tag ${className}`}>{t(level)}</span>;
}

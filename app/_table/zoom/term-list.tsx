import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import { LOOKS, SYMBOLS } from "../cards/looks";
import { RuleLink } from "../cards/rule-link";
import { useGlossary } from "../cards/use-glossary";
import { ICONS } from "../icons";

/** The symbol by which a term is known on a card, where it has one. */
const TERM_ICONS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(LOOKS).map(([look, { mark }]) => [look.toLowerCase(), mark])),
  combatStat: ICONS.combat,
  speedStat: ICONS.speed,
  dieTable: SYMBOLS.die,
  trade: ICONS.trade,
  drawReward: ICONS.draw,
  recruit: ICONS.recruit,
  missionReward: ICONS.mission,
  specialResult: ICONS.special,
  specialReward: ICONS.special,
  exhaust: SYMBOLS.exhausted,
  nullify: SYMBOLS.nullified,
  trap: ICONS.trap,
};

export function TermList({ terms }: { terms: string[] }): ReactNode {
  const t = useTranslations("table.card");
  const glossary = useGlossary();
  const entries = [...new Set(terms)].flatMap((term) => glossary.find((entry) => entry.term === term) ?? []);
  if (entries.length === 0) return null;
  return (
    <section className="grid gap-1.5">
      <h3 className="font-semibold text-muted text-sm">{t("terms")}</h3>
      <dl className="grid gap-2.5 text-sm">
        {entries.map((entry) => {
          const icon = TERM_ICONS[entry.term];
          return (
            <div key={entry.term} className="border-l-2 pl-3">
              <dt className="flex items-center gap-1.5 font-semibold">
                {entry.name}
                {icon && <Icon name={icon} />}
              </dt>
              <dd className="text-muted">
                {entry.meaning} <RuleLink entry={entry} />
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

import { useTranslations } from "next-intl";
import { memo, type ReactElement } from "react";
import { TableCard } from "../_table/cards/table-card";
import type { Card } from "../_table/types";
import { Section } from "../_ui/headings";
import { KINDS } from "./filter";

// A cell off the screen is neither drawn nor has its picture fetched. That clips it, so it has room for a focus ring.
const CELL = "relative h-60 p-2 [--art:5.25rem] [content-visibility:auto] sm:h-72 sm:[--art:6.5rem]";

const Cell = memo(function Cell({ card }: { card: Card }): ReactElement {
  const t = useTranslations();
  return (
    <li className={CELL}>
      <TableCard id={card.id} className="h-full [&>.card]:[--rim:4px] sm:[&>.card]:text-[13px]" />
      {"copies" in card && card.copies > 1 && (
        <span
          role="img"
          aria-label={t("table.card.copies", { count: card.copies })}
          className="pointer-events-none absolute right-0.5 bottom-0.5 rounded-full border border-edge bg-panel px-2 py-0.5 font-bold text-xs"
        >
          {t("gallery.copies", { count: card.copies })}
        </span>
      )}
    </li>
  );
});

export function CardGrid({ cards }: { cards: Card[] }): ReactElement[] {
  const t = useTranslations("table.card.kind");
  return KINDS.flatMap((kind) => {
    const ofKind = cards.filter((card) => card.kind === kind);
    if (ofKind.length === 0) return [];
    return (
      <Section key={kind} title={t(kind)}>
        <ul className="-m-2 grid grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))] sm:grid-cols-[repeat(auto-fill,minmax(12rem,1fr))]">
          {ofKind.map((card) => (
            <Cell key={card.id} card={card} />
          ))}
        </ul>
      </Section>
    );
  });
}

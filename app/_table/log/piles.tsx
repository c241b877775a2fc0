import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { CardChip } from "../cards/table-card";
import { keyed } from "../choice/slots";
import { useScene } from "../scene";

const PILES = ["advantage", "character", "encounter", "area", "legend", "mission", "final"] as const;
type Kind = (typeof PILES)[number];

function Chips({ title, cards }: { title: string; cards: string[] }): ReactElement | null {
  if (cards.length === 0) return null;
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-1.5 pb-3">
      <p className="col-span-full text-muted text-xs">{title}</p>
      {keyed("tray", cards).map(({ card, key }) => (
        <CardChip key={key} id={card} />
      ))}
    </div>
  );
}

function Pile({ kind }: { kind: Kind }): ReactElement | null {
  const t = useTranslations("table.piles");
  const { table } = useScene();
  const [isOpen, setOpen] = useState(false);
  const discards: Partial<Record<Kind, string[]>> = table.discards;
  const sizes: Partial<Record<Kind, number>> = table.deckSizes;
  const deck = table.decks?.[kind];
  const count = deck?.length ?? sizes[kind];
  const discarded = discards[kind];
  if (count === undefined) return null;
  const label = (
    <>
      <span aria-hidden className="pile-deck" data-empty={count === 0 || undefined}>
        {count}
      </span>
      <span className="grid">
        <b className="font-display text-sm">{t(kind)}</b>
        <span className="text-muted text-xs">
          {t("inDeck", { count })}
          {discarded && ` · ${t("discarded", { count: discarded.length })}`}
        </span>
      </span>
    </>
  );
  if (!discarded?.length && !deck?.length) return <p className="pile pile-label">{label}</p>;
  return (
    <details className="pile" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="pile-label">{label}</summary>
      {isOpen && (
        <>
          <Chips title={t("newest")} cards={discarded?.toReversed() ?? []} />
          <Chips title={t("deck")} cards={deck ?? []} />
        </>
      )}
    </details>
  );
}

/** Each deck's size and discards, and the deck itself once the game is over. */
export function Piles(): ReactElement {
  return (
    <div>
      {PILES.map((kind) => (
        <Pile key={kind} kind={kind} />
      ))}
    </div>
  );
}

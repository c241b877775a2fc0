import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CardChip } from "../cards/table-card";
import { keyed } from "../choice/slots";
import { useScene } from "../scene";

const PILES = ["advantage", "character", "encounter", "area", "legend", "mission", "final"] as const;
type Pile = (typeof PILES)[number];

function Chips({ cards }: { cards: string[] }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-1.5 lg:grid-cols-1">
      {keyed("tray", cards).map(({ card, key }) => (
        <CardChip key={key} id={card} />
      ))}
    </div>
  );
}

/** Each deck's size and discards, newest first; and the deck itself once the game is over. */
export function Piles(): ReactElement {
  const t = useTranslations("table.piles");
  const { table } = useScene();
  const discards: Partial<Record<Pile, string[]>> = table.discards;
  const sizes: Partial<Record<Pile, number>> = table.deckSizes;
  return (
    <div className="grid min-h-0 grid-cols-1 content-start gap-4 overflow-y-auto p-3">
      {PILES.map((pile) => {
        const deck = table.decks?.[pile];
        const count = deck?.length ?? sizes[pile];
        const discarded = discards[pile];
        if (count === undefined) return null;
        return (
          <section key={pile} className="grid grid-cols-1 gap-1.5">
            <h3 className="flex items-baseline justify-between">
              <span className="font-bold font-display text-[15px]">{t(pile)}</span>
              <span className="text-muted text-xs">{t("inDeck", { count })}</span>
            </h3>
            {discarded?.length === 0 && <p className="text-[13px] text-muted">{t("empty")}</p>}
            {discarded && discarded.length > 0 && <Chips cards={discarded.toReversed()} />}
            {deck && deck.length > 0 && (
              <details>
                <summary className="cursor-pointer py-3 text-[13px] text-muted">{t("deck")}</summary>
                <Chips cards={deck} />
              </details>
            )}
          </section>
        );
      })}
    </div>
  );
}

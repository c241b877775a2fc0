"use client";

import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useDeferredValue, useEffect, useMemo, useState } from "react";
import { CardBack } from "../_table/cards/card-face";
import { CardsProvider } from "../_table/cards/provider";
import { Button } from "../_ui/button";
import { CardGrid } from "./card-grid";
import { Controls } from "./controls";
import type { GalleryCard } from "./documents";
import { type Filter, matching, readFilter, withFilter } from "./filter";

function NoMatch({ onClear }: { onClear: () => void }): ReactElement {
  const t = useTranslations("gallery");
  return (
    <div className="panel grid justify-items-center gap-2 px-4 py-10 text-center">
      <div className="mb-3 flex -space-x-6">
        <CardBack className="mt-1.5 h-22 w-16 -rotate-12" />
        <CardBack className="z-1 h-22 w-16" />
        <CardBack className="mt-1.5 h-22 w-16 rotate-12" />
      </div>
      <h2 className="font-bold text-lg">{t("empty")}</h2>
      <p className="mb-2 text-muted">{t("emptyHint")}</p>
      <Button onClick={onClear}>{t("clear")}</Button>
    </div>
  );
}

export function Gallery({ cards }: { cards: GalleryCard[] }): ReactElement {
  const t = useTranslations("gallery");
  const address = useSearchParams();
  const [filter, setFilter] = useState(() => readFilter(address, cards));
  // biome-ignore lint/correctness/useExhaustiveDependencies: `address` tells of a link followed, but lags behind typing
  useEffect(() => setFilter(readFilter(new URLSearchParams(location.search), cards)), [address, cards]);
  const settled = useDeferredValue(filter);
  const shown = useMemo(() => matching(cards, settled), [cards, settled]);
  function change(next: Filter): void {
    setFilter(next);
    history.replaceState(null, "", withFilter(location.href, next));
  }
  return (
    <CardsProvider cards={cards}>
      <Controls cards={cards} filter={filter} onFilter={change} />
      <p role="status" className="-my-2 text-muted text-sm">
        {t("count", { count: shown.length })}
      </p>
      {shown.length > 0 ? <CardGrid cards={shown} /> : <NoMatch onClear={() => change({})} />}
    </CardsProvider>
  );
}

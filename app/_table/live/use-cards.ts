import { useMemo } from "react";
import { useFetched } from "../../_api/use-fetched";
import { useResync } from "../../_api/use-resync";
import { CardSetQuery } from "../cards/documents";
import { useGlossary } from "../cards/use-glossary";
import type { Card } from "../types";

interface LiveCards {
  cards: ReadonlyMap<string, Card> | null;
  failed: boolean;
  retry: () => void;
}

/**
 * A card set by id, or with no argument the site's default. An undefined id is one that is not known yet.
 * A set never changes, so it is fetched once.
 */
export function useCards(...asked: [] | [id: string | undefined]): LiveCards {
  const id = asked.length === 0 ? null : asked[0];
  const [{ data, error }, reload] = useFetched({
    query: CardSetQuery,
    variables: { id: id ?? null },
    pause: id === undefined,
    requestPolicy: "cache-first",
  });
  useGlossary();
  const set = data?.cardSet;
  const cards = useMemo(() => (set ? new Map(set.cards.map((card) => [card.id, card])) : null), [set]);
  function retry(): void {
    if (id !== undefined && !cards) reload();
  }
  useResync(retry);
  return { cards, failed: error !== undefined || set === null, retry };
}

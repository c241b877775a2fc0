"use client";

import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { onDemand } from "../../_ui/on-demand";
import { type Shelf, ShelfContext } from "../scene";
import type { Card } from "../types";
import { useGlossary } from "./use-glossary";
import "./cards.css";

const CardZoom = onDemand(async () => (await import("../zoom/card-zoom")).CardZoom);

interface CardsProviderProps {
  /** The map from `useCards`, or cards that a server component fetched with `CardSetQuery`. */
  cards: ReadonlyMap<string, Card> | readonly Card[];
  children: ReactNode;
}

/** Lets `TableCard`, `CardChip`, `CardLink` and `RichText` be drawn, and opened large, away from a table. */
export function CardsProvider({ cards, children }: CardsProviderProps): ReactElement {
  const [subject, open] = useState<{ card: string } | null>(null);
  useGlossary();
  const shelf = useMemo<Shelf>(
    () => ({ cards: new Map([...cards.values()].map((card) => [card.id, card])), open }),
    [cards],
  );
  return (
    <ShelfContext value={shelf}>
      {children}
      {subject && <CardZoom id={subject.card} onClose={() => open(null)} />}
    </ShelfContext>
  );
}

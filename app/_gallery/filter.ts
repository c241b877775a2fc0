import type { Card } from "../_table/types";
import type { GalleryCard } from "./documents";

export const KINDS = ["CHARACTER", "LEGEND", "ADVANTAGE", "AREA", "ENCOUNTER", "MISSION", "FINAL"] as const;
export const FACETS = ["skill", "type", "timing", "form", "level", "reward"] as const;

export type Facet = (typeof FACETS)[number];

/** What is asked for, as the address has it: `?q=fog&kind=encounter&level=2`. */
export type Filter = Partial<Record<"q" | "kind" | Facet, string>>;

const KEYS = ["q", "kind", ...FACETS] as const;

/** A card's values under each facet that its kind has. */
function facetsOf(card: Card): Partial<Record<Facet, string[]>> {
  switch (card.__typename) {
    case "CharacterCard":
      return { skill: card.skills };
    case "AdvantageCard":
      return { type: [card.type], timing: [card.form === "INSTANT" ? card.timing : card.form] };
    case "EncounterCard":
      return { form: [card.strength === null ? "event" : "creature"], level: [`${card.level}`] };
    case "AreaCard": {
      const offers = (["recruit", "mission", "special"] as const).filter((reward) => card.rewards[reward]);
      return { level: [`${card.level}`], reward: card.trade ? [...offers, "trade"] : offers };
    }
    case "MissionCard":
      return {};
  }
}

function valuesOf(card: Card, facet: Facet): string[] {
  return facetsOf(card)[facet]?.map((value) => value.toLowerCase()) ?? [];
}

/** The values that a facet takes among the cards of a kind. */
export function choicesOf(cards: Card[], kind: string | undefined, facet: Facet): string[] {
  const ofKind = cards.filter((card) => card.kind.toLowerCase() === kind);
  return [...new Set(ofKind.flatMap((card) => valuesOf(card, facet)))].sort();
}

/** Whatever the address asks for that no control could show is dropped. */
export function readFilter(address: Pick<URLSearchParams, "get">, cards: Card[]): Filter {
  const kind = KINDS.map((each) => each.toLowerCase()).find((each) => each === address.get("kind"));
  const filter: Filter = { q: address.get("q") ?? undefined, kind };
  for (const facet of FACETS) filter[facet] = choicesOf(cards, kind, facet).find((each) => each === address.get(facet));
  return filter;
}

/** The address with another filter, and all else kept. */
export function withFilter(address: string, filter: Filter): string {
  const url = new URL(address);
  for (const key of KEYS) {
    const value = filter[key];
    if (value) url.searchParams.set(key, value);
    else url.searchParams.delete(key);
  }
  return url.href;
}

/** Evens out case, full-width forms, marks that keyboards lack, and the spaces around a number in Chinese. */
function fold(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[−–]/g, "-")
    .replace(/(?<=\p{sc=Han}) (?=[\d+-])|(?<=\d) (?=\p{sc=Han})/gu, "");
}

export function matching(cards: GalleryCard[], filter: Filter): GalleryCard[] {
  const words = fold(filter.q ?? "").split(/\s+/);
  return cards.filter((card) => {
    const text = fold(card.searchText);
    return (
      (!filter.kind || card.kind.toLowerCase() === filter.kind) &&
      FACETS.every((facet) => !filter[facet] || valuesOf(card, facet).includes(filter[facet])) &&
      words.every((word) => text.includes(word))
    );
  });
}

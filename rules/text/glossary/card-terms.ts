import type { CardSet } from "../../cards/card-set";
import type { AreaCard, Card } from "../../cards/schema/card";
import { LOCALES } from "../../cards/schema/terms";
import { cardText } from "..";
import type { Text } from "../parts";
import { define } from ".";
import type { Term } from "./terms";

function areaSymbols({ trade, rewards }: AreaCard): Term[] {
  const shown: [Term, unknown][] = [
    ["drawReward", rewards.advantages],
    ["recruit", rewards.recruit],
    ["missionReward", rewards.mission],
    ["trade", trade],
  ];
  return shown.flatMap(([term, isShown]) => (isShown ? [term] : []));
}

/** What the frame says that the card is, and the symbols that tell it from others of its kind. */
function labelsOf(card: Card): [kind: Term, ...rest: Term[]] {
  switch (card.kind) {
    case "character":
    case "legend":
      return [card.kind, ...card.skills];
    case "area":
      return ["area", ...areaSymbols(card)];
    case "mission":
    case "final":
      return [card.kind];
    case "encounter":
      return [card.form];
    case "advantage":
      return ["advantage", card.form === "instant" ? card.timing : card.form, card.type];
  }
}

/** The numbers that every card of a kind has. */
const MEASURES: Partial<Record<Term, Term[]>> = {
  character: ["combatStat", "speedStat"],
  legend: ["combatStat", "speedStat"],
  area: ["level", "dieTable"],
  creature: ["combatStat", "level"],
  event: ["level"],
};

/** Each term on a card once, from the keywords of its text to its kind, which a player is likeliest to know. */
export function termsOf(card: Card, lines: readonly Text[]): Term[] {
  const [kind, ...labels] = labelsOf(card);
  const keywords = lines.flatMap(({ parts }) => parts.flatMap(({ keyword }) => keyword ?? []));
  return [...new Set([...keywords, ...labels, ...(MEASURES[kind] ?? []), kind])];
}

/** All that a card could be looked up by, in every language. */
export function searchText(set: CardSet, card: Card): string {
  return LOCALES.flatMap((locale) => {
    const { name, kinds, lines } = cardText(set, locale, card.id);
    const labels = labelsOf(card).map((term) => define(locale, term).name);
    return [name, ...kinds, ...labels, ...lines.map(({ text }) => text)];
  }).join("\n");
}

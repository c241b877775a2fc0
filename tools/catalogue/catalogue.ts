import { type Card, type CardSet, LOCALES } from "../../rules";
import { inLocale } from "../../rules/text";
import { type Face, faceOf, pilesOf } from "../cards/face";
import { FRAME_WORDS } from "../cards/words";

function literal(text: string): string {
  return text.replace(/[\\|*_`<>[\]]/g, "\\$&");
}

function cell({ name, stats, lines, flavour }: Face): string {
  const parts = [`**${literal(name)}**`, ...[stats, ...lines].map(literal), flavour && `*${literal(flavour)}*`];
  return parts.filter(Boolean).join("<br>");
}

/** A Markdown page of every card, with the languages side by side. */
export function catalogueOf(set: CardSet): string {
  const row = (card: Card): string => `| ${LOCALES.map((locale) => cell(faceOf(set, locale, card))).join(" | ")} |`;
  const piles = pilesOf(set).flatMap(({ kind, cards }) => [
    `## ${LOCALES.map((locale) => FRAME_WORDS[locale].piles[kind]).join(" · ")}`,
    ["| English | 繁體中文 |", "|---|---|", ...cards.map(row)].join("\n"),
  ]);
  const title = `# ${LOCALES.map((locale) => inLocale(set.data.name, locale)).join(" · ")}`;
  const note = "Every card of the shipped set. `npm run catalogue` writes this page from the [cards' data](cards.md).";
  return `${[title, note, ...piles].join("\n\n")}\n`;
}

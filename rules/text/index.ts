import type { CardSet } from "../cards/card-set";
import type { CardId, Locale } from "../cards/schema/terms";
import type { GameEvent } from "../engine/events";
import type { Choice, Prompt, Refusal } from "../engine/prompt";
import { english } from "./en";
import type { Language } from "./language";
import { inLocale, Names, type Reader } from "./names";
import { type Text, toText } from "./parts";
import { chinese } from "./zh-hant";

export { type DieRange, dieRanges } from "./die-ranges";
export { inLocale, type Reader } from "./names";
export { KEYWORDS, type Keyword, type Text, type TextPart } from "./parts";

const LANGUAGES: Record<Locale, Language> = { en: english, "zh-Hant": chinese };

export interface CardText {
  name: string;
  flavour: string | null;
  /** The rules text, less what the card's frame shows from its typed fields. */
  lines: Text[];
  /** The names of an area's kinds, or of a creature's one kind. */
  kinds: string[];
}

export function cardText(set: CardSet, locale: Locale, id: CardId): CardText {
  const card = set.card(id);
  const names = new Names({ set, locale, names: [] });
  const areaKinds = card.kind === "area" ? card.kinds.map((kind) => names.areaKind(kind)) : [];
  return {
    name: inLocale(card.name, locale),
    flavour: card.flavour ? inLocale(card.flavour, locale) : null,
    lines: LANGUAGES[locale].card(names, card).map(toText),
    kinds: ("creatureKind" in card ? [names.creatureKind(card.creatureKind)] : areaKinds).map(({ one }) => one),
  };
}

/** A prompt always speaks to its own seat, whoever the reader's viewer is. */
type Asking = Pick<Prompt, "seat" | "question">;

export function promptText(reader: Reader, { seat, question }: Asking): Text {
  return toText(LANGUAGES[reader.locale].prompt(new Names({ ...reader, viewer: seat }), question));
}

export function optionLabel(reader: Reader, { seat, question }: Asking, choice: Choice): Text {
  return toText(LANGUAGES[reader.locale].option(new Names({ ...reader, viewer: seat }), question, choice));
}

/** A line of the log. */
export function eventText(reader: Reader, event: GameEvent): Text {
  return toText(LANGUAGES[reader.locale].event(new Names(reader), event));
}

export function refusalText(locale: Locale, refusal: Refusal): string {
  return LANGUAGES[locale].refusals[refusal];
}

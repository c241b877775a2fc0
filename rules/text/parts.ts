import type { CardId } from "../cards/schema/terms";
import type { Seat } from "../engine/state";

/** The terms of the rules that generated text marks, so that an interface can stress or explain them. */
export const KEYWORDS = [
  "exhaust",
  "ready",
  "nullify",
  "expel",
  "loseTurn",
  "escape",
  "cancel",
  "recruit",
  "rest",
  "seek",
  "guardian",
  "speedCheck",
  "trap",
  "organization",
  "faction",
  "legend",
  "crisis",
  "plot",
  "magic",
  "trickery",
  "ki",
  "reset",
  "movement",
  "combat",
  "interruption",
  "specialResult",
  "specialReward",
  "bonus",
] as const;
export type Keyword = (typeof KEYWORDS)[number];

/** A run of text. At most one of `card`, `seat`, `keyword` and `die` is set. */
export interface TextPart {
  readonly text: string;
  readonly card: CardId | null;
  readonly seat: Seat | null;
  readonly keyword: Keyword | null;
  readonly die: number | null;
}

export interface Text {
  /** The join of the parts. */
  readonly text: string;
  readonly parts: readonly TextPart[];
}

/** Text in the making. */
export type Phrase = string | readonly TextPart[];

export function part(text: string, marks: Partial<Omit<TextPart, "text">> = {}): Phrase {
  const { card = null, seat = null, keyword = null, die = null } = marks;
  return [{ text, card, seat, keyword, die }];
}

function plain(text: string): TextPart {
  return { text, card: null, seat: null, keyword: null, die: null };
}

export function keyword(term: Keyword, text: string): Phrase {
  return part(text, { keyword: term });
}

export function die(face: number): Phrase {
  return part(`${face}`, { die: face });
}

export function partsOf(phrase: Phrase): readonly TextPart[] {
  if (typeof phrase !== "string") return phrase;
  return phrase === "" ? [] : [plain(phrase)];
}

function append(parts: TextPart[], phrase: Phrase): void {
  for (const run of partsOf(phrase)) parts.push(run);
}

export function join(phrases: readonly Phrase[], separator = ""): Phrase {
  const parts: TextPart[] = [];
  for (const phrase of phrases) {
    if (parts.length > 0 && phrase.length > 0) append(parts, separator);
    append(parts, phrase);
  }
  return parts;
}

/** A template literal that keeps the parts of what is put into it. */
export function t(strings: TemplateStringsArray, ...values: (Phrase | number)[]): Phrase {
  const parts: TextPart[] = [];
  strings.forEach((text, at) => {
    const value = values[at] ?? "";
    append(parts, text);
    append(parts, typeof value === "number" ? `${value}` : value);
  });
  return parts;
}

/** `a, b and c`, with the language's own marks. */
export function series(phrases: readonly Phrase[], comma: string, last: string): Phrase {
  return join([join(phrases.slice(0, -1), comma), phrases.at(-1) ?? ""], last);
}

export function plainText(phrase: Phrase): string {
  return partsOf(phrase).reduce((all, { text }) => all + text, "");
}

function isPlain(run: TextPart): boolean {
  return run.card === null && run.seat === null && run.keyword === null && run.die === null;
}

export function toText(phrase: Phrase): Text {
  const parts: TextPart[] = [];
  for (const run of partsOf(phrase)) {
    const last = parts.at(-1);
    if (last && isPlain(last) && isPlain(run)) parts[parts.length - 1] = plain(last.text + run.text);
    else parts.push(run);
  }
  return { text: plainText(parts), parts };
}

/** With a true minus sign, which is as wide as the plus. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function range(from: number, to: number): string {
  return from === to ? `${from}` : `${from}–${to}`;
}

import type { TextPart } from "../types";

const OPENING_MARKS = /[(（「『]*$/;
const CLOSING_MARKS = /^(?:[,.:;!?)，。、：；！？）」』]|’s)*/;

export interface MarkedPart {
  part: TextPart;
  before: string;
  after: string;
}

/** A line may break on either side of a button, so each card's name takes the marks that must stay beside it. */
export function withMarks(parts: TextPart[]): MarkedPart[] {
  const marked = parts.map((part) => ({ part: { ...part }, before: "", after: "" }));
  for (const [index, name] of marked.entries()) {
    if (name.part.card === null) continue;
    const [previous, next] = [marked[index - 1]?.part, marked[index + 1]?.part];
    if (previous && isPlain(previous)) {
      name.before = previous.text.match(OPENING_MARKS)?.[0] ?? "";
      previous.text = previous.text.slice(0, previous.text.length - name.before.length);
    }
    if (next && isPlain(next)) {
      name.after = next.text.match(CLOSING_MARKS)?.[0] ?? "";
      next.text = next.text.slice(name.after.length);
    }
  }
  return marked;
}

function isPlain({ card, seat }: TextPart): boolean {
  return card === null && seat === null;
}

import type { Source } from "./documents";

/** Whose knowledge is shown. "own" is whoever opens the link: their seat's, or what is public. */
export type Knowledge = "own" | "all" | number;

export interface Address {
  at: number | null;
  /** An index in the viewer's own log. */
  line: number | null;
  knowledge: Knowledge;
}

function numberIn(text: string | null): number | null {
  return text !== null && /^\d{1,9}$/.test(text) ? Number(text) : null;
}

export function knowledgeIn(text: string | null): Knowledge {
  return text === "all" ? text : (numberIn(text) ?? "own");
}

export function readAddress(search: Pick<URLSearchParams, "get">): Address {
  return {
    at: numberIn(search.get("at")),
    line: numberIn(search.get("line")),
    knowledge: knowledgeIn(search.get("as")),
  };
}

export function gamePath(source: Source): string {
  return "id" in source ? `/games/${encodeURIComponent(source.id)}` : `/watch/${encodeURIComponent(source.code)}`;
}

export function momentPath(source: Source, at: number, knowledge: Knowledge): string {
  return `${gamePath(source)}/replay?at=${at}${knowledge === "own" ? "" : `&as=${knowledge}`}`;
}

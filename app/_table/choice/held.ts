import type { Prompt, Table } from "../types";
import type { Layout } from "./slots";

const STORAGE_KEY = "picks";

/** What has been touched, and for which question. */
export interface Held {
  question: string;
  keys: string[];
  /** The prompt that these picks were sent for. They show for as long as it does, and no longer. */
  sentFor?: string;
}

/** The same for a question that is asked afresh under a new id, for as long as the viewer has spent no card. */
export function questionKey(place: string, { kind, card }: Prompt, { round, phase, parties }: Table): string {
  return [place, round, phase, kind, card, ...parties.flatMap(({ hand }) => hand ?? [])].join(" ");
}

/** The held picks that this prompt still offers. */
export function picksFor(held: Held | null, question: string, prompt: Prompt, { slots, buttons }: Layout): string[] {
  if (held?.question !== question || (held.sentFor ?? prompt.id) !== prompt.id) return [];
  const offered = [...slots.map(({ key }) => key), ...buttons.map(({ id }) => id)];
  return held.keys.filter((key) => offered.includes(key)).slice(-prompt.max);
}

/** Picks are kept in the tab's storage, since a change of language or of page draws the table anew. */
export function storeHeld(held: Held): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(held));
  } catch {
    // Where storage is blocked, they last as long as the table is drawn.
  }
}

export function storedHeld(): Held | null {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
  } catch {
    return null;
  }
}

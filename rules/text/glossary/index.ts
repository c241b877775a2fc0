import type { Locale } from "../../cards/schema/terms";
import { english } from "./en";
import { type Definitions, TERM_TOPICS, type Term } from "./terms";
import { chinese } from "./zh-hant";

const DEFINITIONS: Record<Locale, Definitions> = { en: english, "zh-Hant": chinese };

export interface GlossaryEntry {
  term: Term;
  name: string;
  meaning: string;
  topic: string;
}

export function define(locale: Locale, term: Term): GlossaryEntry {
  const [name, meaning] = DEFINITIONS[locale][term];
  return { term, name, meaning, topic: TERM_TOPICS[term] };
}

export function glossary(locale: Locale): GlossaryEntry[] {
  return (Object.keys(TERM_TOPICS) as Term[]).map((term) => define(locale, term));
}

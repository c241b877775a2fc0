import type { CardId } from "../../cards/schema/terms";
import type { Asked, Choice } from "../../engine/prompt";
import type { Cost, Guard, Warning } from "../../guidance/consequences";
import type { Lack } from "../../guidance/missing";
import type { Standing } from "../../guidance/standing";
import type { Reason } from "../../guidance/unplayable";
import type { Names } from "../names";
import type { Phrase } from "../parts";

/** A prompt in two parts: what is asked, and why. */
export type Wording = readonly [question: Phrase, why: Phrase];

/** What is said of a touched option. Where a part is left out, the option's label serves. */
export interface PreviewWords {
  question?: Phrase;
  note?: Phrase;
  action?: string;
}

/** All that a language must be able to say to guide a player through a prompt. */
export interface GuidanceWords {
  /** Between sentences. */
  gap: string;
  wording(names: Names, question: Asked): Wording;
  crisis: Phrase;
  standing(names: Names, standing: Standing): Phrase;
  answerers(names: Names, cards: readonly CardId[]): Phrase;
  reason(names: Names, reason: Reason): Phrase;
  lack(names: Names, lack: Lack): Phrase;
  label(names: Names, question: Asked, choice: Choice): Phrase;
  /** Makes a label a question. */
  asking(label: Phrase): Phrase;
  confirm: string;
  preview(names: Names, question: Asked, choice: Choice): PreviewWords;
  entering(names: Names, area: CardId, guard: Guard): PreviewWords;
  cost(names: Names, cost: Cost): Phrase;
  warning(names: Names, warning: Warning): Phrase;
}

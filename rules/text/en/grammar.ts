import type { KindName } from "../names";
import { type Phrase, partsOf, plainText, series, t } from "../parts";
import type { Marks } from "../sentences";

/** Names of players and cards stay as they were written. */
export function capital(phrase: Phrase): Phrase {
  return partsOf(phrase).map((run, at) =>
    at === 0 && run.seat === null && run.card === null
      ? { ...run, text: run.text.charAt(0).toUpperCase() + run.text.slice(1) }
      : run,
  );
}

export const marks: Marks = {
  capital,
  bracket: (phrase) => t` (${phrase})`,
  stop: ".",
  gap: " ",
  colon: ": ",
  semicolon: "; ",
  and: ", and ",
  or: ", or ",
  afterwards: "then ",
};

export function and(phrases: readonly Phrase[]): Phrase {
  return series(phrases, ", ", " and ");
}

export function or(phrases: readonly Phrase[]): Phrase {
  return series(phrases, ", ", " or ");
}

/** Things done in order. */
export function inTurn(phrases: readonly Phrase[]): Phrase {
  return series(phrases, ", ", ", then ");
}

const VOWEL_SOUND = /^(?!uni[cfoqtv]|u[bkrst][aeiou]|e[uw]|onc?e\b)[aeiou]|^h(our|onou?r|onest|eir)/i;

export function a(noun: Phrase): Phrase {
  return t`${VOWEL_SOUND.test(plainText(noun)) ? "an" : "a"} ${noun}`;
}

/** "an advantage", "2 advantages" */
export function counted(count: number, noun: string): Phrase {
  return count === 1 ? a(noun) : `${count} ${noun}s`;
}

export function plural({ one, many }: KindName): string {
  return many ?? `${one}s`;
}

export function numberWord(count: number): string {
  return ["no", "one", "two", "three", "four"][count] ?? `${count}`;
}

export function times(count: number): string {
  return count === 2 ? "twice" : `${numberWord(count)} times`;
}

/** `base` is for orders and after "must". "You" and "they" take `plural`. */
export type Form = "base" | "plural" | "singular";

export function conjugate(verb: string, form: Form): string {
  if (form === "base") return verb;
  if (verb === "be") return form === "plural" ? "are" : "is";
  if (form === "plural") return verb;
  return verb === "have" ? "has" : `${verb.replace(/(?<=[^aeiou])y$/, "ie")}s`;
}

/** Who a clause is about. */
export interface Subject {
  readonly text: Phrase;
  readonly form: Form;
  readonly pronoun: keyof typeof POSSESSIVES;
  /** It stands for several parties, one at a time. */
  readonly each?: boolean;
}

const POSSESSIVES = { you: "your", they: "their", it: "its" } as const;

export const YOU: Subject = { text: "you", form: "plural", pronoun: "you" };

/** The subject once it has been named. */
export function again({ pronoun }: Subject): Subject {
  return { text: pronoun, form: pronoun === "it" ? "singular" : "plural", pronoun };
}

/** "your", "their" or "its" */
export function own({ pronoun }: Subject): string {
  return POSSESSIVES[pronoun];
}

/** "your strongest character", "the strongest character of a rival in your area" */
export function belonging(subject: Subject, noun: string): Phrase {
  if (subject.text === subject.pronoun) return `${own(subject)} ${noun}`;
  const isShort = plainText(subject.text).split(" ").length <= 2;
  return isShort ? t`${subject.text}’s ${noun}` : t`the ${noun} of ${subject.text}`;
}

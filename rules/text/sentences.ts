import type { RollResult } from "../cards/schema/effect";
import { join, type Phrase, range, t } from "./parts";

/** A sentence with no capital or stop, so that it can stand alone or go inside another. */
export interface Sentence {
  readonly text: Phrase;
  /** The results of a roll or check, or the branches of a choice. */
  readonly outcomes?: readonly Outcome[];
  /** It ends inside an "if", so what follows must not seem to be part of it. */
  readonly conditional?: boolean;
}

export interface Outcome {
  /** Null for a branch of a choice. */
  readonly label: Phrase | null;
  readonly sentences: readonly Sentence[];
  /** The label opens the first sentence ("if you fail, "), and is no heading. */
  readonly runsOn?: boolean;
}

/** How a language punctuates. */
export interface Marks {
  capital(phrase: Phrase): Phrase;
  bracket(phrase: Phrase): Phrase;
  stop: string;
  /** Between sentences. */
  gap: string;
  colon: string;
  semicolon: string;
  /** Between sentences that run together, and between branches that do. */
  and: string;
  or: string;
  /** Opens what happens whatever the outcome was. */
  afterwards: string;
}

function withOutcomes(marks: Marks, { text, outcomes = [] }: Sentence): Phrase {
  if (outcomes.length === 0) return text;
  const each = outcomes.map(({ label, sentences, runsOn }) =>
    join([label ?? "", inline(marks, sentences)], runsOn ? "" : marks.colon),
  );
  return t`${text}${marks.bracket(join(each, outcomes[0]?.label ? marks.semicolon : marks.or))}`;
}

/** Runs sentences together as one clause, with outcomes in brackets. */
export function inline(marks: Marks, sentences: readonly Sentence[]): Phrase {
  return join(
    sentences.flatMap((sentence, at) => {
      const link = sentences[at - 1]?.conditional ? marks.semicolon + marks.afterwards : marks.and;
      return [at > 0 ? link : "", withOutcomes(marks, sentence)];
    }),
  );
}

export function fullSentence(marks: Marks, text: Phrase): Phrase {
  return t`${marks.capital(text)}${marks.stop}`;
}

/** A line that the next lines complete. */
export function leadIn(marks: Marks, text: Phrase): Phrase {
  return t`${marks.capital(text)}${marks.colon.trimEnd()}`;
}

function offersChoice({ outcomes }: Sentence): boolean {
  return outcomes?.[0]?.label === null;
}

function outcomeLines(marks: Marks, outcome: Outcome): Phrase[] {
  const sentences = outcome.runsOn ? opened(outcome.label ?? "", outcome.sentences) : outcome.sentences;
  const heading = outcome.runsOn ? "" : (outcome.label ?? "");
  // Bullets under a labelled result cannot be mistaken for more results, so they keep their own lines.
  if (outcome.label && sentences.length === 1 && sentences.every(offersChoice))
    return asLines(marks, sentences, heading);
  const text = join(
    sentences.map((sentence) => fullSentence(marks, withOutcomes(marks, sentence))),
    marks.gap,
  );
  return outcome.label ? headed(marks, heading, [text]) : [t`• ${text}`];
}

/** A card's lines: sentences share a line, and each outcome has its own. */
export function asLines(marks: Marks, sentences: readonly Sentence[], heading: Phrase = ""): Phrase[] {
  const lines: Phrase[] = [];
  let line: Phrase[] = [];
  for (const sentence of sentences) {
    const { outcomes = [] } = sentence;
    const resumes = lines.length > 0 && line.length === 0;
    const text = resumes ? t`${marks.afterwards}${sentence.text}` : sentence.text;
    line.push(offersChoice(sentence) ? leadIn(marks, text) : fullSentence(marks, text));
    if (outcomes.length === 0) continue;
    lines.push(join(line, marks.gap), ...outcomes.flatMap((outcome) => outcomeLines(marks, outcome)));
    line = [];
  }
  if (line.length > 0) lines.push(join(line, marks.gap));
  return headed(marks, heading, lines);
}

export function headed(marks: Marks, heading: Phrase, lines: readonly Phrase[]): Phrase[] {
  return lines.map((line, at) => (at === 0 ? join([marks.capital(heading), line], marks.colon) : line));
}

/** Puts words before the first sentence. */
export function opened(opening: Phrase, sentences: readonly Sentence[]): Sentence[] {
  return sentences.map((sentence, at) => (at === 0 ? { ...sentence, text: t`${opening}${sentence.text}` } : sentence));
}

/** The results that do something, each with the faces that give it. */
export function facesOf(results: readonly RollResult[]): { faces: string; effects: RollResult["effects"] }[] {
  return results
    .map(({ upTo, effects }, at) => ({ faces: range((results[at - 1]?.upTo ?? 0) + 1, upTo), effects }))
    .filter(({ effects }) => effects.length > 0);
}

/**
 * Makes one sentence of each run of predicates, so that the subject is said once. A predicate with outcomes, even
 * none, ends its run, and a clause that is a list of sentences has subjects of its own.
 */
export function gather<Predicate extends Pick<Sentence, "outcomes">>(
  clauses: readonly (Predicate | Sentence[])[],
  say: (run: Predicate[], isFirst: boolean) => Phrase,
): Sentence[] {
  const sentences: Sentence[] = [];
  let run: Predicate[] = [];
  const close = (): void => {
    if (run.length > 0) sentences.push({ text: say(run, sentences.length === 0), outcomes: run.at(-1)?.outcomes });
    run = [];
  };
  for (const clause of clauses) {
    if (!Array.isArray(clause)) run.push(clause);
    if (Array.isArray(clause) || clause.outcomes) close();
    if (Array.isArray(clause)) sentences.push(...clause);
  }
  close();
  return sentences;
}

import type { Effect } from "../../cards/schema/effect";
import { itemAt } from "../../engine/lists";
import { type Phrase, t } from "../parts";
import type { Scene } from "../scene";
import { facesOf, gather, inline, type Outcome, opened, type Sentence } from "../sentences";
import { type Merged, mergeBoosts } from "../shapes";
import { fact } from "./conditions";
import { again, and, conjugate, inTurn, marks, type Subject } from "./grammar";
import { SPEED_CHECK } from "./terms";
import { boostClause, type Clause, does, type Predicate, partyIn, verbClause } from "./verbs";

type Node<Name> = Extract<Effect, { do: Name }>;

function ifClause(scene: Scene, subject: Subject, effect: Node<"if">): Clause {
  const body = (effects: readonly Effect[]): Phrase =>
    inline(marks, sentencesOf(scene, again(subject), effects, false));
  const text = t`if ${subject.text} ${fact(scene.names, effect.when, subject.form)}, ${body(effect.effects)}`;
  return [{ text: effect.otherwise ? t`${text}; otherwise, ${body(effect.otherwise)}` : text, conditional: true }];
}

function checkClause(scene: Scene, subject: Subject, { over, pass, fail }: Node<"check">): Clause {
  const [penalty, ...more] = clausesOf(scene, again(subject), fail ?? []);
  if (!pass && penalty && !Array.isArray(penalty) && !penalty.outcomes && more.length === 0) {
    const text = t`beat ${over} in a ${SPEED_CHECK} or ${penalty.say("base")}`;
    // The empty outcomes end the sentence, so that nothing later reads as part of the penalty.
    return { say: (form) => (form === "base" ? text : t`must ${text}`), outcomes: [] };
  }
  const checker = again(subject);
  const outcome = (result: string, effects: Effect[] | undefined): Outcome[] => {
    const label = t`if ${checker.text} ${conjugate(result, checker.form)}, `;
    return effects ? [{ label, runsOn: true, sentences: sentencesOf(scene, checker, effects, false) }] : [];
  };
  return {
    ...does("try", t`to beat ${over} in a ${SPEED_CHECK}`),
    outcomes: [...outcome("succeed", pass), ...outcome("fail", fail)],
  };
}

function clauseOf(scene: Scene, subject: Subject, effect: Merged): Clause {
  const inner = (effects: readonly Effect[]): Sentence[] => sentencesOf(scene, again(subject), effects);
  switch (effect.do) {
    case "boosts":
      return boostClause(scene, effect);
    case "if":
      return ifClause(scene, subject, effect);
    case "choose":
      return {
        ...does("choose", "one"),
        outcomes: effect.branches.map((each) => ({ label: null, sentences: inner(each) })),
      };
    case "roll":
      return {
        ...does("roll", "a die"),
        outcomes: facesOf(effect.results).map(({ faces, effects }) => ({ label: faces, sentences: inner(effects) })),
      };
    case "check":
      return checkClause(scene, subject, effect);
    case "for":
      return sentencesOf(scene, partyIn(scene, subject, effect, effect.who), effect.effects);
    default:
      return verbClause(scene, subject, effect);
  }
}

function clausesOf(scene: Scene, subject: Subject, effects: readonly Effect[]): Clause[] {
  return mergeBoosts(effects).map((effect, at) => clauseOf(scene, at === 0 ? subject : again(subject), effect));
}

function say(subject: Subject, run: readonly Predicate[], terse: boolean, afterOthers: boolean): Phrase {
  const isOrder = subject.pronoun === "you" && !afterOthers && !run.some(({ befalls }) => befalls);
  const predicates = run.map(
    ({ say, alone }, at) => (run[at - 1]?.alone && alone) || say(isOrder ? "base" : subject.form),
  );
  if (!isOrder) return t`${subject.text} ${and(predicates)}`;
  if (run.length === 1 && terse) return run[0]?.alone ?? and(predicates);
  // A closing boost waits for nothing, so it takes no "then".
  return run.at(-1)?.alone && !run.at(-2)?.alone ? and(predicates) : inTurn(predicates);
}

/** `terse` lets an opening boost go without its verb: "+2 Combat". */
export function sentencesOf(scene: Scene, subject: Subject, effects: readonly Effect[], terse = true): Sentence[] {
  const [first] = effects;
  if (subject.each && first?.do === "if" && !first.otherwise && effects.length === 1) {
    const relative = subject.pronoun === "it" ? "that" : "who";
    const text = t`${subject.text} ${relative} ${fact(scene.names, first.when, subject.form)}`;
    return sentencesOf(scene, { ...subject, text, each: false }, first.effects);
  }
  // These would start with a pronoun that stands for nobody yet.
  if (subject.text !== subject.pronoun && (first?.do === "for" || (subject.each && first?.do === "if"))) {
    return opened(t`for ${subject.text}, `, sentencesOf(scene, again(subject), effects));
  }
  const clauses = clausesOf(scene, subject, effects);
  return gather(clauses, (run, isFirst) => {
    // After a sentence about somebody else, a bare order could be meant for them.
    const before = clauses[clauses.indexOf(itemAt(run, 0)) - 1];
    const afterOthers = Array.isArray(before) && !before.at(-1)?.conditional;
    return say(isFirst ? subject : again(subject), run, terse && isFirst, afterOthers);
  });
}

import type { Effect } from "../../cards/schema/effect";
import { join, type Phrase, t } from "../parts";
import type { Scene } from "../scene";
import { facesOf, gather, inline, type Outcome, opened, type Sentence } from "../sentences";
import { type Merged, mergeBoosts } from "../shapes";
import { factNow } from "./conditions";
import { marks, SPEED_CHECK } from "./terms";
import { again, boostClause, type Clause, isYou, type Predicate, partyIn, type Subject, verbClause } from "./verbs";

function clauseOf(scene: Scene, subject: Subject, effect: Merged): Clause {
  const inner = (effects: readonly Effect[]): Sentence[] => sentencesOf(scene, again(subject), effects, true);
  const outcome = (label: Phrase | null, effects: readonly Effect[] | undefined): Outcome[] =>
    effects ? [{ label, sentences: inner(effects) }] : [];
  switch (effect.do) {
    case "boosts":
      return boostClause(scene, effect);
    case "if": {
      const opening = subject.each ? t`${subject.text}若` : t`若${subject.text}`;
      const otherwise = effect.otherwise ? t`；否則${inline(marks, inner(effect.otherwise))}` : "";
      const text = t`${opening}${factNow(scene.names, effect.when)}，${inline(marks, inner(effect.effects))}${otherwise}`;
      return [{ text, conditional: true }];
    }
    case "choose":
      return { text: "選擇一項", outcomes: effect.branches.flatMap((branch) => outcome(null, branch)) };
    case "roll":
      return {
        text: "擲一顆骰子",
        outcomes: facesOf(effect.results).flatMap(({ faces, effects }) => outcome(faces, effects)),
      };
    case "check": {
      const result = (label: string, effects: readonly Effect[] | undefined): Outcome[] =>
        effects ? [{ label, runsOn: true, sentences: sentencesOf(scene, again(subject), effects) }] : [];
      return {
        text: t`進行${SPEED_CHECK}，須大於 ${effect.over}`,
        outcomes: [...result("若成功，", effect.pass), ...result("若失敗，", effect.fail)],
      };
    }
    case "for":
      return sentencesOf(scene, partyIn(scene, subject, effect, effect.who), effect.effects);
    default:
      return verbClause(scene, subject, effect);
  }
}

function say(subject: Subject, run: readonly Predicate[], isFirst: boolean, understood: boolean): Phrase {
  const predicates = run.map(({ text, mood }, at) => {
    const conjunction = at < run.length - 1 || mood === "change" ? "" : mood === "befalls" ? "並" : "再";
    return at === 0 ? text : t`，${conjunction}${text}`;
  });
  const dropped = isFirst && (isYou(subject) ? run[0]?.mood !== "befalls" : understood);
  return join([dropped ? "" : subject.text, subject.each && run[0]?.mood === "befalls" ? "都" : "", ...predicates]);
}

/** `understood` is for the inside of a condition or an outcome, where Chinese does not repeat the subject. */
export function sentencesOf(
  scene: Scene,
  subject: Subject,
  effects: readonly Effect[],
  understood = false,
): Sentence[] {
  if (subject.text !== subject.again && effects[0]?.do === "for") {
    return opened(t`對${subject.text}而言，`, sentencesOf(scene, again(subject), effects));
  }
  const at = (isFirst: boolean): Subject => (isFirst ? subject : again(subject));
  const clauses = mergeBoosts(effects).map((effect, index) => clauseOf(scene, at(index === 0), effect));
  return gather(clauses, (run, isFirst) => say(at(isFirst), run, isFirst, understood));
}

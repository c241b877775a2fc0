import type { Fate, Group, Verb } from "../../cards/schema/effect";
import { join, type Keyword, keyword, type Phrase, signed, t } from "../parts";
import { answersOnly, defaultDuration, type Scene, targetIntroducedBy, targetMention, themOf } from "../scene";
import type { Outcome, Sentence } from "../sentences";
import type { Boosts } from "../shapes";
import { belonging, conjugate, counted, type Form, own, type Subject } from "./grammar";
import { advantages, aFoe, aTarget, changeList, DURATIONS, EXPELLED, GUARDIAN } from "./terms";

/** What a subject does, still to be made to agree with it. */
export interface Predicate {
  say(form: Form): Phrase;
  /** It befalls the subject, and so cannot be an order. */
  readonly befalls?: boolean;
  /** A boost with no verb, for when it is all that "you" are told, or it follows another. */
  readonly alone?: Phrase;
  readonly outcomes?: readonly Outcome[];
}

/** A predicate, or whole sentences about something else. */
export type Clause = Predicate | Sentence[];

export function does(verb: string, rest: Phrase, term?: Keyword): Predicate {
  return {
    say: (form) => join([term ? keyword(term, conjugate(verb, form)) : conjugate(verb, form), rest], " "),
  };
}

const theTarget = targetMention(aTarget);

const THEM = {
  attacker: "the attacker",
  trapper: "the trap’s owner",
  opponent: "your opponent",
  rival: "that rival",
  party: "that party",
  interrupted: "the party you interrupt",
} as const;

/** Who `group` is, as seen from `from`. */
export function partyIn(scene: Scene, from: Subject, effect: object, group: Group): Subject {
  const one = (text: Phrase): Subject => ({ text, form: "singular", pronoun: "they" });
  switch (group) {
    case "target":
      return one(theTarget(scene, effect, scene.action?.target?.pick === "character" ? "its owner" : "that rival"));
    case "opponent":
      return one(`${own(from)} opponent`);
    case "them":
      return one(THEM[themOf(scene)]);
    case "rivalsHere":
      return { ...one(`each rival in ${own(from)} area`), each: true };
    case "rivals":
      return { ...one(from.pronoun === "you" ? "each rival" : `each of ${own(from)} rivals`), each: true };
    case "everyone":
      return { ...one("each player"), each: true };
  }
}

function fateClause(scene: Scene, subject: Subject, verb: Extract<Verb, { do: Fate }>): Clause {
  const term = verb.do === "kill" ? undefined : verb.do;
  const dies = (who: Phrase): Clause => [{ text: t`${who} dies` }];
  switch (verb.which) {
    case "one":
      if (!term) return does("let", `one of ${own(subject)} characters die`);
      return does(term, `one of ${own(subject)} characters`, term);
    case "all":
      return term ? does(term, `all ${own(subject)} characters`, term) : dies(belonging(subject, "whole party"));
    case "strongest":
      if (!term) return dies(belonging(subject, "strongest character"));
      return does(term, `${own(subject)} strongest character`, term);
    case "target":
      return does(verb.do, theTarget(scene, verb, "that character"), term);
    case "self":
      return !term && subject.pronoun === "you" ? dies("this character") : does(verb.do, "this character", term);
  }
}

function foeGets(scene: Scene, subject: Subject): Phrase {
  if (subject.pronoun !== "you") return t`${belonging(subject, "foe")} gets`;
  if (answersOnly(scene, ({ on }) => on === "attempt")) return "its foes get";
  return scene.action?.answers?.some(({ on }) => on === "attempt") ? "each foe gets" : "the creature gets";
}

function scouted(scene: Scene, verb: Extract<Verb, { do: "scout" }>): Phrase {
  if (verb.at === "all") return t`every face-down ${GUARDIAN}`;
  return targetIntroducedBy(scene, verb) ? t`a face-down ${GUARDIAN}` : t`that area’s ${GUARDIAN}`;
}

export function boostClause(scene: Scene, { changes, during }: Boosts): Predicate {
  const duration = during ?? defaultDuration(scene);
  const alone = join([changeList(changes), duration ? DURATIONS[duration] : ""], " ");
  return { ...does("get", alone), alone };
}

export function verbClause(scene: Scene, subject: Subject, verb: Exclude<Verb, { do: "boost" }>): Clause {
  const named = scene.action?.answers !== undefined;
  switch (verb.do) {
    case "draw":
      return does("draw", advantages(verb.count));
    case "recruit":
      return does("recruit", "a character", "recruit");
    case "discard":
      return does("discard", t`${advantages(verb.count)}${verb.random ? " at random" : ""}`);
    case "steal":
      return does("steal", t`a random advantage from ${partyIn(scene, subject, verb, verb.from).text}`);
    case "reclaim":
      return does("take", "an advantage from the discards");
    case "foe":
      return [{ text: t`${foeGets(scene, subject)} ${signed(verb.amount)} Combat` }];
    case "exhaust":
    case "ready":
    case "nullify":
    case "kill":
      return fateClause(scene, subject, verb);
    case "expel":
      return { ...does("be", EXPELLED), befalls: true };
    case "loseTurn":
      return { say: (form) => keyword("loseTurn", `${conjugate("lose", form)} ${own(subject)} turn`), befalls: true };
    case "move": {
      const chosen = subject.pronoun === "you" ? "another area" : `another area of ${own(subject)} choice`;
      return does("move", t`to ${verb.to === "target" ? theTarget(scene, verb, "that area") : chosen}`);
    }
    case "encounters":
      return does("face", counted(verb.count, "encounter"));
    case "fight":
      return does("fight", aFoe(scene.names, verb.kind, verb.combat));
    case "scout":
      return does("look", t`at ${scouted(scene, verb)}`);
    case "cancel":
      if (!named) return does("cancel", "an advantage, ability, trap or event", "cancel");
      return does("cancel", scene.action?.effects[0] === verb ? "it" : "that card", "cancel");
    case "reroll":
      return does("reroll", verb.die === "own" ? `${own(subject)} die` : "the opposing die");
    case "escape":
      return does("escape", named ? "" : "the fight", "escape");
    case "rescue":
      return does("save", named ? "that character" : "a character who is about to die");
  }
}

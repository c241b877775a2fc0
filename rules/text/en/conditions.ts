import type { Trigger } from "../../cards/schema/action";
import type { Condition } from "../../cards/schema/modifier";
import type { Names } from "../names";
import { type Phrase, t } from "../parts";
import { shareRoll } from "../shapes";
import { a, conjugate, type Form, or, plural } from "./grammar";
import { anArea, SPEED_CHECK, TRAP, typeName } from "./terms";

function aCreature(names: Names, kinds: readonly string[] | undefined): Phrase {
  return a(or(kinds?.map((kind) => names.creatureKind(kind).one) ?? ["creature"]));
}

function atMost(condition: Extract<Condition, { size: number }>): string {
  if (condition.is === "partyAtMost") {
    return condition.size === 1 ? "just one character" : `at most ${condition.size} characters`;
  }
  const noun = condition.size === 1 ? "advantage" : "advantages";
  return condition.size === 0 ? "an empty hand" : `at most ${condition.size} ${noun} in hand`;
}

/** To follow a bonus: "+2 Combat against beasts". */
export function circumstance(names: Names, condition: Condition, holder: "you" | "they"): Phrase {
  switch (condition.is) {
    case "inArea":
      return t`in ${anArea(names, condition.kinds)}`;
    case "fightingCreature":
      return t`against ${or(condition.kinds?.map((kind) => plural(names.creatureKind(kind))) ?? ["creatures"])}`;
    case "fightingParty":
      if (!condition.as) return "against rivals";
      return condition.as === "attacker" ? "when attacking a rival" : "when attacked by a rival";
    case "attempting":
      return "during mission attempts";
    case "skilled":
    case "partyAtMost":
    case "handAtMost":
      return t`while ${holder} ${fact(names, condition, "plural")}`;
    case "behind":
      return "while behind on missions";
  }
}

const ROLES = { attacker: "attacking", defender: "defending against" } as const;

/** To follow a subject: "are fighting a beast". */
export function fact(names: Names, condition: Condition, form: Form): Phrase {
  const [is, has] = [conjugate("be", form), conjugate("have", form)];
  switch (condition.is) {
    case "inArea":
      return t`${is} in ${anArea(names, condition.kinds)}`;
    case "fightingCreature":
      return t`${is} fighting ${aCreature(names, condition.kinds)}`;
    case "fightingParty":
      return `${is} ${condition.as ? ROLES[condition.as] : "fighting"} a rival`;
    case "attempting":
      return `${is} attempting a mission`;
    case "skilled":
      return t`${has} ${a(typeName(condition.skill))} character`;
    case "partyAtMost":
    case "handAtMost":
      return `${has} ${atMost(condition)}`;
    case "behind":
      return `${is} behind on missions`;
  }
}

const WHO = { yours: "you", rival: "a rival", any: "any party" } as const;
const WHOSE_CHARACTER = {
  yours: "one of your characters",
  rival: "a rival’s character",
  any: "any character",
} as const;
const ROLLS = { fight: "in a fight", check: t`for a ${SPEED_CHECK}`, exploration: "to explore" } as const;

function happening(names: Names, trigger: Trigger, before: Trigger | undefined): [subject: Phrase, predicate: Phrase] {
  const who = WHO[trigger.whose];
  const does = (verb: string): string => conjugate(verb, trigger.whose === "yours" ? "plural" : "singular");
  switch (trigger.on) {
    case "play": {
      const what = trigger.types ? t`${a(or(trigger.types.map(typeName)))} card` : "an advantage or ability";
      return [who, t`${does("play")} ${what}`];
    }
    case "trap":
      return [t`a ${TRAP}`, trigger.whose === "any" ? "springs" : `springs on ${who}`];
    case "encounter": {
      const isCreature = trigger.of === "creature" || (trigger.kinds && !trigger.of);
      return [who, t`${does("meet")} ${isCreature ? aCreature(names, trigger.kinds) : a(trigger.of ?? "encounter")}`];
    }
    case "attack":
      return [who, `${does("be")} attacked`];
    case "attempt":
      return [who, `${does("attempt")} a mission`];
    case "roll":
      if (trigger.of && shareRoll(before, trigger)) return [who, ROLLS[trigger.of]];
      return [who, t`${does("roll")} ${trigger.of ? ROLLS[trigger.of] : "a die"}`];
    case "death":
      return [WHOSE_CHARACTER[trigger.whose], "would die"];
  }
}

/** "when you meet a creature or are attacked" */
export function whenever(names: Names, triggers: readonly Trigger[]): Phrase {
  const happenings = triggers.map((trigger, at) => happening(names, trigger, triggers[at - 1]));
  const clauses = happenings.map(([subject, predicate], at) =>
    subject === happenings[at - 1]?.[0] ? predicate : t`${subject} ${predicate}`,
  );
  return t`when ${or(clauses)}`;
}

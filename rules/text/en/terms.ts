import type { Target } from "../../cards/schema/action";
import type { Fate } from "../../cards/schema/effect";
import type { Amount, Stat } from "../../cards/schema/modifier";
import type { AdvantageType } from "../../cards/schema/terms";
import type { Names } from "../names";
import { join, keyword, type Phrase, signed, t } from "../parts";
import { type Change, splitChanges } from "../shapes";
import { a, and, counted, or } from "./grammar";

export const SPEED_CHECK = keyword("speedCheck", "Speed check");
export const GUARDIAN = keyword("guardian", "guardian");
export const EXPELLED = keyword("expel", "expelled");
export const TRAP = keyword("trap", "trap");
export const CRISIS = keyword("crisis", "Crisis");
export const LEGEND = keyword("legend", "legend");

export const STATS: Record<Stat, string> = {
  combat: "Combat",
  speed: "Speed",
  handLimit: "hand limit",
  draw: "from advantage rewards",
};

export const DURATIONS = { fight: "for this fight", round: "this round", nextRound: "next round" } as const;

export function typeName(type: AdvantageType): Phrase {
  return keyword(type, type);
}

export function fateWord(fate: Fate, text: string): Phrase {
  return fate === "kill" ? text : keyword(fate, text);
}

export function advantages(count: number): Phrase {
  return counted(count, "advantage");
}

/** "ruin or forest area". The noun lets "in" suit any kind: nobody is "in a peak". */
export function areaOf(names: Names, kinds: readonly string[]): Phrase {
  return t`${or(kinds.map((kind) => names.areaKind(kind).one))} area`;
}

export function anArea(names: Names, kinds: readonly string[]): Phrase {
  return a(areaOf(names, kinds));
}

/** A creature that has no card. */
export function aFoe(names: Names, kind: string, combat: number, perRival?: number): Phrase {
  return t`${a(names.creatureKind(kind).one)} (Combat ${combat}${perRival ? `, +${perRival} per rival` : ""})`;
}

function perWhat(amount: Exclude<Amount, number>): Phrase {
  switch (amount.per) {
    case "character":
      return "character";
    case "completedMission":
      return "completed mission";
    case "advantageInHand":
      return "advantage in hand";
    case "areaLevel":
      return "area level";
    case "skill":
      return t`${typeName(amount.skill)} character`;
  }
}

function change({ stat, amount }: Change): Phrase {
  const size = typeof amount === "number" ? amount : amount.each;
  const unit = stat !== "draw" ? "" : Math.abs(size) === 1 ? "card" : "cards";
  return join([signed(size), unit, STATS[stat], typeof amount === "number" ? "" : t`per ${perWhat(amount)}`], " ");
}

/** "+2 Combat and +1 Speed" */
export function changeList(changes: readonly Change[]): Phrase {
  const split = splitChanges(changes);
  const [base, extra] = [...split.flat, ...split.counted];
  if (
    changes.length === 2 &&
    base?.stat === extra?.stat &&
    typeof base?.amount === "number" &&
    typeof extra?.amount === "object"
  ) {
    const { each } = extra.amount;
    if (base.amount > 0 && each > 0) return t`${change(base)} and ${each} more per ${perWhat(extra.amount)}`;
  }
  return and([...split.counted, ...split.flat].map(change));
}

/** A target at its first mention. */
export function aTarget(target: Target): Phrase {
  switch (target.pick) {
    case "rival":
      return target.here ? "a rival in your area" : "a rival";
    case "character": {
      const state = target.state ? `${target.state} ` : "";
      if (target.of === "rival") return `a rival’s ${state}character`;
      return `one of your ${target.of === "opponent" ? "opponent’s " : ""}${state}characters`;
    }
    case "area":
      if (target.guardian === "faceDown") return t`an area with a face-down ${GUARDIAN}`;
      return target.guardian === "none" ? t`an area with no ${GUARDIAN}` : "any area";
  }
}

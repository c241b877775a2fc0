import type { Effect, Group, Verb } from "../cards/schema/effect";
import type { Condition } from "../cards/schema/modifier";
import { checkOdds } from "../odds";
import type { Side } from "./situation";
import { type Setting, statIn } from "./strength";
import { sum } from "./worth";

/** One way to put a number on effects: for example as they usually go, or as they would go right now. */
export interface Reading {
  /** Whose number it is. Any other party makes the choices that are worst for it. */
  reader: Side;
  setting: Setting;
  price(verb: Verb, subject: Side): number;
  chance(when: Condition, subject: Side): number;
  members(who: Group, subject: Side): Side[];
}

/** The average over dice and conditions, and the best of a choice. */
export function expected(effects: readonly Effect[] | undefined, subject: Side, reading: Reading): number {
  const inner = (branch: readonly Effect[] | undefined): number => expected(branch, subject, reading);
  const either = (chance: number, yes: Effect[] | undefined, no: Effect[] | undefined): number =>
    chance * inner(yes) + (1 - chance) * inner(no);

  return sum(effects ?? [], (node) => {
    switch (node.do) {
      case "if":
        return either(reading.chance(node.when, subject), node.effects, node.otherwise);
      case "check":
        return either(checkOdds(statIn(subject, "speed", reading.setting), node.over), node.pass, node.fail);
      case "choose":
        return (subject.seat === reading.reader.seat ? Math.max : Math.min)(...node.branches.map(inner));
      case "roll":
        return node.results.reduce(
          (total, { upTo, effects }, at) => total + ((upTo - (node.results[at - 1]?.upTo ?? 0)) / 6) * inner(effects),
          0,
        );
      case "for":
        return sum(reading.members(node.who, subject), (member) => expected(node.effects, member, reading));
      default:
        return reading.price(node, subject);
    }
  });
}

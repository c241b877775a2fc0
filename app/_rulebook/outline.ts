import type { Messages } from "next-intl";
import { ICONS } from "../_table/icons";
import type { Topic } from "./topics";

type Book = Messages["rulebook"];

/** A rule's number with an underscore for its dot, which a message's key cannot hold. */
export type RuleKey = keyof Book["rules"];

export interface Section {
  topic: Exclude<Topic, "goal">;
  icon: string;
  rules: RuleKey[];
}

/** The rules in the order in which a player needs them, which is not quite that of their numbers. */
export const CHAPTERS: { chapter: keyof Book["chapters"]; sections: Section[] }[] = [
  {
    chapter: "cards",
    sections: [
      { topic: "parties", icon: ICONS.party, rules: ["1_1", "1_2", "1_5", "1_3", "1_4", "1_7"] },
      { topic: "advantages", icon: ICONS.hand, rules: ["2_4", "2_1", "2_2", "2_3", "2_6", "1_9", "1_6"] },
      { topic: "traps", icon: ICONS.trap, rules: ["2_5"] },
      { topic: "setup", icon: "card-random", rules: ["3_1", "3_2", "3_3", "3_4"] },
    ],
  },
  {
    chapter: "round",
    sections: [
      { topic: "round", icon: "cycle", rules: ["4_1", "4_3", "1_8"] },
      { topic: "reset", icon: "sunrise", rules: ["4_2", "4_4", "4_5", "4_6", "4_7", "4_8"] },
      { topic: "movement", icon: "boot-prints", rules: ["5_1"] },
      { topic: "guardians", icon: ICONS.faceDown, rules: ["5_2", "5_3"] },
      { topic: "seeking", icon: ICONS.areas, rules: ["5_4", "5_5", "5_6", "5_7"] },
      { topic: "resting", icon: ICONS.resting, rules: ["5_8"] },
      { topic: "attacks", icon: ICONS.combat, rules: ["6_1", "6_2", "6_3"] },
      { topic: "trades", icon: ICONS.trade, rules: ["6_4", "6_5"] },
      { topic: "exploration", icon: ICONS.encounter, rules: ["7_1", "7_2", "7_3"] },
      { topic: "rewards", icon: ICONS.draw, rules: ["7_4", "7_5", "7_6", "7_7", "7_10"] },
    ],
  },
  {
    chapter: "winning",
    sections: [
      { topic: "missions", icon: ICONS.mission, rules: ["7_8", "7_9"] },
      { topic: "final-mission", icon: ICONS.final, rules: ["8_1", "8_2", "8_3"] },
      { topic: "crisis", icon: ICONS.waiting, rules: ["8_4", "8_5"] },
    ],
  },
  {
    chapter: "clashes",
    sections: [
      { topic: "fights", icon: "rolling-dices", rules: ["9_1", "9_2", "9_3", "9_4", "9_6", "9_7"] },
      { topic: "checks", icon: ICONS.speed, rules: ["9_5"] },
      { topic: "interruptions", icon: "hazard-sign", rules: ["10_1", "10_2", "10_3", "10_4"] },
      { topic: "secrets", icon: "semi-closed-eye", rules: ["11_1", "11_2", "11_3"] },
    ],
  },
];

export function numberOf(rule: RuleKey): string {
  return rule.replace("_", ".");
}

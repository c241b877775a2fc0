import { z } from "zod";
import { amount, type Condition, condition } from "./modifier";
import { count, id, strength } from "./terms";

// Every effect acts on one party, its subject. That is whoever played or met the card, until a `for` changes it.

/** What can befall a character. */
export const FATES = ["exhaust", "ready", "nullify", "kill"] as const;
export type Fate = (typeof FATES)[number];

/**
 * `target` is the rival that the card targets, or the owner of the character that it targets. `opponent` is the other
 * party in the subject's fight. `them` is the party that the answered moment is about, or the attacker.
 */
export const GROUPS = ["target", "opponent", "them", "rivalsHere", "rivals", "everyone"] as const;
export type Group = (typeof GROUPS)[number];

const verbs = [
  z.strictObject({ do: z.literal("draw"), count }),
  z.strictObject({ do: z.literal("recruit") }),
  /** The subject picks the advantages, unless `random`. */
  z.strictObject({ do: z.literal("discard"), count, random: z.boolean().optional() }),
  z.strictObject({ do: z.literal("steal"), from: z.enum(["target", "opponent", "them"]) }),
  /** Takes a chosen advantage from the discards, except one discarded in this phase. */
  z.strictObject({ do: z.literal("reclaim") }),
  z.strictObject({
    do: z.literal("boost"),
    stat: z.enum(["combat", "speed"]),
    amount,
    /** With none: for the fight that it was played in, or else for the round (R1.9). */
    during: z.enum(["round", "nextRound"]).optional(),
  }),
  /** Changes the Combat of the creature being met or fought, or of each foe in the attempt that is beginning. */
  z.strictObject({ do: z.literal("foe"), amount: z.int().min(-20).max(20) }),
  /** `one` is picked by the subject; `self` is the character whose ability this is. */
  z.strictObject({ do: z.enum(FATES), which: z.enum(["one", "all", "strongest", "target", "self"]) }),
  z.strictObject({ do: z.literal("expel") }),
  z.strictObject({ do: z.literal("loseTurn") }),
  z.strictObject({ do: z.literal("move"), to: z.enum(["target", "chosen"]) }),
  z.strictObject({ do: z.literal("encounters"), count }),
  /** A fight with a creature that has no card of its own. Losing expels. */
  z.strictObject({ do: z.literal("fight"), combat: strength, kind: id }),
  /** Looks at the face-down guardian of the target area, or at all of them. */
  z.strictObject({ do: z.literal("scout"), at: z.enum(["target", "all"]) }),
  /** Cancels the card, ability, trap or event that is being answered. */
  z.strictObject({ do: z.literal("cancel") }),
  /** `opposing` is the other side's die in a fight. */
  z.strictObject({ do: z.literal("reroll"), die: z.enum(["own", "opposing"]) }),
  /** Leaves the subject's fight, or the creature that it is meeting, with no winner. */
  z.strictObject({ do: z.literal("escape") }),
  /** The character that is about to die lives. */
  z.strictObject({ do: z.literal("rescue") }),
] as const;

export type Verb = z.infer<(typeof verbs)[number]>;

/** Faces up to and including `upTo`, from the face after the previous result's. */
export interface RollResult {
  upTo: number;
  effects: Effect[];
}

export type Effect =
  | Verb
  | { do: "if"; when: Condition; effects: Effect[]; otherwise?: Effect[] }
  | { do: "choose"; branches: Effect[][] }
  | { do: "roll"; results: RollResult[] }
  | { do: "check"; over: number; pass?: Effect[]; fail?: Effect[] }
  | { do: "for"; who: Group; effects: Effect[] };

function coversTheDie(results: RollResult[]): boolean {
  return results.at(-1)?.upTo === 6 && results.every((result, at) => result.upTo > (results[at - 1]?.upTo ?? 0));
}

const effect: z.ZodType<Effect, Effect> = z.lazy(() =>
  z.discriminatedUnion("do", [
    ...verbs,
    z.strictObject({ do: z.literal("if"), when: condition, effects, otherwise: effects.optional() }),
    z.strictObject({ do: z.literal("choose"), branches: z.array(effects).min(2).max(4) }),
    z.strictObject({
      do: z.literal("roll"),
      results: z
        .array(z.strictObject({ upTo: z.int().min(1).max(6), effects: z.array(effect).max(8) }))
        .min(2)
        .refine(coversTheDie, "each upTo must be above the one before, and the last must be 6"),
    }),
    z.strictObject({ do: z.literal("check"), over: strength, pass: effects.optional(), fail: effects.optional() }),
    z.strictObject({ do: z.literal("for"), who: z.enum(GROUPS), effects }),
  ]),
);

/** A sequence. */
export const effects: z.ZodType<Effect[], Effect[]> = z.array(effect).min(1).max(8);

export function branchesOf(node: Effect): Effect[][] {
  switch (node.do) {
    case "if":
      return [node.effects, node.otherwise ?? []];
    case "choose":
      return node.branches;
    case "roll":
      return node.results.map((result) => result.effects);
    case "check":
      return [node.pass ?? [], node.fail ?? []];
    case "for":
      return [node.effects];
    default:
      return [];
  }
}

/** Every node of these trees, parents first. */
export function flattenEffects(trees: readonly Effect[]): Effect[] {
  return trees.flatMap((node) => [node, ...flattenEffects(branchesOf(node).flat())]);
}

import { z } from "zod";
import { kinds, SKILLS } from "./terms";

const change = z.int().min(-20).max(20);

/** A number, or `each` for every one of something that the party has. Only public things can be counted. */
export const amount = z.union([
  change,
  z.strictObject({ each: change, per: z.enum(["character", "completedMission", "advantageInHand", "areaLevel"]) }),
  z.strictObject({ each: change, per: z.literal("skill"), skill: z.enum(SKILLS) }),
]);
export type Amount = z.infer<typeof amount>;

/** A public fact about a party. */
export const condition = z.discriminatedUnion("is", [
  z.strictObject({ is: z.literal("inArea"), kinds }),
  z.strictObject({ is: z.literal("fightingCreature"), kinds: kinds.optional() }),
  z.strictObject({ is: z.literal("fightingParty"), as: z.enum(["attacker", "defender"]).optional() }),
  /** While it tries a mission, the final mission or the Crisis. */
  z.strictObject({ is: z.literal("attempting") }),
  z.strictObject({ is: z.literal("skilled"), skill: z.enum(SKILLS) }),
  z.strictObject({ is: z.literal("partyAtMost"), size: z.int().min(1).max(3) }),
  z.strictObject({ is: z.literal("handAtMost"), size: z.int().min(0).max(9) }),
  /** Some rival has completed more missions. */
  z.strictObject({ is: z.literal("behind") }),
]);
export type Condition = z.infer<typeof condition>;

/** `draw` adds to the cards drawn as an area's advantage reward. */
export const STATS = ["combat", "speed", "handLimit", "draw"] as const;
export type Stat = (typeof STATS)[number];

/** An always-on change to a party. */
export const modifier = z.strictObject({ stat: z.enum(STATS), amount, when: condition.optional() });
export type Modifier = z.infer<typeof modifier>;

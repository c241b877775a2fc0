import { z } from "zod";
import { effects } from "./effect";
import { condition, modifier } from "./modifier";
import { ADVANTAGE_TYPES, kinds, TIMINGS } from "./terms";

/** Whose moment it is. A trap is yours when it springs on you, and an attack when you are the one attacked. */
const whose = z.enum(["yours", "rival", "any"]);

/** A moment that an interruption answers (R10.1). */
export const trigger = z.discriminatedUnion("on", [
  /** With `types`, only advantages of those types. With none, abilities too. A trap is played when it springs. */
  z.strictObject({ on: z.literal("play"), whose, types: z.array(z.enum(ADVANTAGE_TYPES)).min(1).optional() }),
  z.strictObject({ on: z.literal("trap"), whose }),
  z.strictObject({
    on: z.literal("encounter"),
    whose,
    of: z.enum(["creature", "event"]).optional(),
    kinds: kinds.optional(),
  }),
  z.strictObject({ on: z.literal("attack"), whose }),
  z.strictObject({ on: z.literal("attempt"), whose }),
  z.strictObject({ on: z.literal("roll"), whose, of: z.enum(["fight", "check", "exploration"]).optional() }),
  z.strictObject({ on: z.literal("death"), whose }),
]);
export type Trigger = z.infer<typeof trigger>;

/** The one thing that the player names when playing. */
export const target = z.discriminatedUnion("pick", [
  z.strictObject({ pick: z.literal("rival"), here: z.boolean().optional() }),
  z.strictObject({
    pick: z.literal("character"),
    of: z.enum(["yours", "opponent", "rival"]),
    state: z.enum(["ready", "exhausted"]).optional(),
  }),
  z.strictObject({ pick: z.literal("area"), guardian: z.enum(["faceDown", "none"]).optional() }),
]);
export type Target = z.infer<typeof target>;

/** What an advantage and an activated ability have in common. */
export const action = z.strictObject({
  timing: z.enum(TIMINGS),
  /** For interruptions. With none, it answers every moment and can be played on one's own turn. */
  answers: z.array(trigger).min(1).max(6).optional(),
  when: condition.optional(),
  target: target.optional(),
  effects,
});
export type Action = z.infer<typeof action>;

export const ability = action.extend({
  /** `exhaust` exhausts its character, and `discard` spends an advantage. With none, it works once a round (R1.3). */
  cost: z.enum(["exhaust", "discard"]).optional(),
});
export type Ability = z.infer<typeof ability>;

/** What a card in play lends its party. */
export const powers = z.strictObject({
  passives: z.array(modifier).max(4).default([]),
  abilities: z.array(ability).max(3).default([]),
});
export type Powers = z.infer<typeof powers>;

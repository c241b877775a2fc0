import { z } from "zod";
import { action, powers } from "./action";
import { effects } from "./effect";
import { modifier } from "./modifier";
import { ADVANTAGE_TYPES, count, id, kinds, level, SKILLS, strength, words } from "./terms";

const face = z.strictObject({
  id,
  name: words(60),
  flavour: words(200).optional(),
  /** A game-icons name. */
  icon: id,
});

// Only cards that are never singled out in play come in copies, so an id names one character or area on the table.
const copies = z.int().min(1).max(12).default(1);

export const character = face.extend({
  combat: strength,
  speed: strength,
  skills: z.array(z.enum(SKILLS)).max(3).default([]),
  ...powers.shape,
});

export const area = face.extend({
  level,
  kinds,
  hue: z.int().min(0).max(359),
  trade: z.boolean().default(false),
  /** For faces 1 to 6: a number of encounters (0 is nothing), or the special result. */
  table: z.array(z.union([z.int().min(0).max(5), z.literal("special")])).length(6),
  special: effects.optional(),
  /** For whoever seeks it, once they have faced its guardian, and even if that expelled them. */
  onSeek: effects.optional(),
  rewards: z.strictObject({
    advantages: count.optional(),
    recruit: z.boolean().optional(),
    mission: z.boolean().optional(),
    special: effects.optional(),
  }),
  /** For every party in the area. */
  passives: z.array(modifier).max(4).default([]),
});

/** Added to a task's number for each rival, since a larger table gets more tries at it. */
const perRival = z.int().min(1).max(5).optional();

const task = z.discriminatedUnion("do", [
  z.strictObject({ do: z.literal("fight"), combat: strength, kind: id, perRival }),
  z.strictObject({ do: z.literal("check"), over: strength, perRival }),
  /** Discards advantages. */
  z.strictObject({ do: z.literal("pay"), count }),
  /** Passed by still being there afterwards. */
  z.strictObject({ do: z.literal("encounters"), count }),
]);
export type Task = z.infer<typeof task>;

const tasks = z.array(task).max(4);

/** One step is tried per reward. It is passed by passing each of its tasks, and a step with none by being there. */
const step = z.strictObject({ at: kinds, tasks });
export type Step = z.infer<typeof step>;

const quest = face.extend({
  steps: z.array(step).min(1).max(4),
  /** `hold`: leaving the area erases progress. `tour`: each step is in a different area. */
  route: z.enum(["hold", "tour"]).optional(),
  /** A failed step erases nothing. */
  keepsProgress: z.boolean().default(false),
});

export const mission = quest.extend({ bonus: powers });

export const finalMission = quest.extend({
  crisis: z.int().min(1).max(10),
  crisisTasks: tasks.min(1),
});

const advantageFace = face.extend({ type: z.enum(ADVANTAGE_TYPES), copies });

export const advantage = z.discriminatedUnion("form", [
  advantageFace.extend({ form: z.literal("instant"), ...action.shape }),
  /** Its effects fall on each party in the area. */
  advantageFace.extend({ form: z.literal("trap"), effects }),
  advantageFace.extend({ form: z.enum(["organization", "faction"]), ...powers.shape }),
]);

export const encounter = z.discriminatedUnion("form", [
  face.extend({
    form: z.literal("creature"),
    level,
    copies,
    combat: strength,
    creatureKind: id,
    /** For the party, after it beats the creature or loses to it. */
    onWin: effects.optional(),
    onLoss: effects.optional(),
  }),
  face.extend({ form: z.literal("event"), level, copies, effects }),
]);

export type CharacterCard = z.infer<typeof character> & { kind: "character" | "legend" };
export type AreaCard = z.infer<typeof area> & { kind: "area" };
export type MissionCard = z.infer<typeof mission> & { kind: "mission" };
export type FinalCard = z.infer<typeof finalMission> & { kind: "final" };
export type AdvantageCard = z.infer<typeof advantage> & { kind: "advantage" };
export type EncounterCard = z.infer<typeof encounter> & { kind: "encounter" };
export type Card = CharacterCard | AreaCard | MissionCard | FinalCard | AdvantageCard | EncounterCard;
export type CardKind = Card["kind"];

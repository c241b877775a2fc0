import { z } from "zod";

// What docs/exports.md describes. Within a version things may be added, and nothing removed or given another meaning.

export const EXPORT_FORMAT = "anima-table/game";
export const EXPORT_VERSION = 1;

const digest = z.string().regex(/^[0-9a-f]{64}$/, "should be 64 hexadecimal digits in lower case");
const count = z.int().nonnegative();
const cards = z.array(z.string());
const typed = z.looseObject({ type: z.string() });

export const exportedSeat = z.object({
  index: count,
  kind: z.enum(["person", "deleted", "bot"]),
  name: z.string(),
  playerId: z.string().nullable(),
  botLevel: z.string().nullable(),
  hasResigned: z.boolean(),
});

export const exportedMove = z.object({
  seat: count,
  prompt: z.string(),
  options: z.array(z.string()),
  source: z.string().nullable(),
  at: z.string().nullable(),
});

export const exportedEntries = [
  z.object({
    kind: z.literal("table"),
    table: z.object({ open: z.looseObject({}), secrets: z.array(z.looseObject({})), hidden: z.looseObject({}) }),
  }),
  z.object({
    kind: z.literal("change"),
    layer: z.union([z.enum(["open", "hidden"]), count]),
    patch: z.array(z.array(z.unknown())),
  }),
  z.object({
    kind: z.literal("event"),
    round: count,
    event: typed,
    secret: z.object({ seats: z.array(count), event: typed }).optional(),
  }),
  z.object({ kind: z.literal("die"), of: z.string(), seat: count.nullable(), die: z.number() }),
  z.object({ kind: z.literal("pick"), stream: z.enum(["decks", "steals"]), among: cards, card: z.string() }),
  z.object({ kind: z.literal("note"), round: count, seat: count, note: typed }),
] as const;

/** An entry that a later release has added. */
const otherEntry = z
  .object({ kind: z.string().refine((kind) => exportedEntries.every(({ shape }) => shape.kind.value !== kind)) })
  .transform(() => ({ kind: "other" as const }));

export const gameFile = z.object({
  format: z.literal(EXPORT_FORMAT),
  version: z.literal(EXPORT_VERSION),
  id: z.string(),
  startedAt: z.string(),
  endedAt: z.string(),
  rounds: count,
  winner: count.nullable(),
  exportedFor: count,
  seed: digest,
  seedHash: digest,
  seats: z.array(exportedSeat),
  cardSet: z.object({ id: digest, content: z.looseObject({}) }),
  moves: z.array(exportedMove),
  record: z.array(z.discriminatedUnion("kind", exportedEntries).or(otherEntry)),
});

export type ExportedSeat = z.infer<typeof exportedSeat>;
export type ExportedMove = z.infer<typeof exportedMove>;
export type GameFile = z.infer<typeof gameFile>;

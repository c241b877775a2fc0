// docs/backups.md describes the format. Every later release must go on reading each version of it.
import { z } from "zod";

export const FORMAT = "anima-table-backup";
export const FORMAT_VERSION = 1;

/** Far above any row or card set, and low enough that a wrong file cannot fill the memory. */
export const LINE_BYTES = 64 * 2 ** 20;

/** What no system allows in a file's name, or takes for a path. */
export const UNSAFE_IN_NAME = /[\p{Cc}/\\:*?"<>|]/gu;

/** These are printed, so they may hold nothing that a terminal would act on. */
const word = z.string().regex(/^[\w.+-]{1,100}$/);

export const stamp = z.object({ format: z.literal(FORMAT), version: z.int().positive() });
export const header = stamp.extend({ release: word, migration: word, createdAt: z.iso.datetime() });

const tableStart = z.strictObject({
  table: word,
  columns: z.array(word).min(1),
  /** By column, the last number that its sequence gave out. */
  sequences: z.record(word, z.string().regex(/^-?\d{1,19}$/)),
});

const setFile = z.strictObject({
  set: z
    .string()
    .regex(/^[^.].*\.json$/i)
    .refine((name) => name.search(UNSAFE_IN_NAME) < 0 && Buffer.byteLength(name) <= 255),
  base64: z.string(),
});

export const row = z.array(z.string().nullable());
export const section = z.union([tableStart, setFile]);
export const ending = z.strictObject({ sha256: z.string() });

export type Header = z.infer<typeof header>;
export type TableStart = z.infer<typeof tableStart>;
export type SetFile = z.infer<typeof setFile>;
/** Each value as Postgres prints it, which is the one form that is exact for every type. */
export type Row = z.infer<typeof row>;
export type Entry = Header | TableStart | Row | SetFile;

import { and, eq, isNull, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import { Refusal } from "../refusal";
import { HINTS, type HintKind } from "./wording";

export interface HintsView {
  isOn: boolean;
  seenCount: number;
  due: HintKind[];
}

const KINDS = Object.keys(HINTS) as HintKind[];
const COLUMNS = { isOn: users.wantsHints, seen: users.seenHints };

function viewOf(user: { isOn: boolean; seen: string[] } | undefined): HintsView {
  if (!user) throw new Refusal("signedOut");
  const unseen = KINDS.filter((kind) => !user.seen.includes(kind));
  return { isOn: user.isOn, seenCount: KINDS.length - unseen.length, due: user.isOn ? unseen : [] };
}

export async function readHints(db: Db, userId: string): Promise<HintsView> {
  const [user] = await db.select(COLUMNS).from(users).where(eq(users.id, userId));
  return viewOf(user);
}

async function change(db: Db, userId: string, values: PgUpdateSetSource<typeof users>): Promise<HintsView> {
  const [user] = await db
    .update(users)
    .set(values)
    .where(and(eq(users.id, userId), isNull(users.deletedAt)))
    .returning(COLUMNS);
  return viewOf(user);
}

/** One statement, so that two devices lose nothing to each other, and the list holds each hint once. */
export function seeHint(db: Db, userId: string, kind: HintKind): Promise<HintsView> {
  return change(db, userId, { seenHints: sql`array_append(array_remove(${users.seenHints}, ${kind}), ${kind})` });
}

export function setHintsOn(db: Db, userId: string, isOn: boolean): Promise<HintsView> {
  return change(db, userId, { wantsHints: isOn });
}

export function resetHints(db: Db, userId: string): Promise<HintsView> {
  return change(db, userId, { wantsHints: true, seenHints: [] });
}

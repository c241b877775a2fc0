import { and, eq, isNull } from "drizzle-orm";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import type { Locale } from "../../rules";

export async function readLanguage(db: Db, userId: string): Promise<Locale | null> {
  const [found] = await db.select({ language: users.language }).from(users).where(eq(users.id, userId));
  return found?.language ?? null;
}

export async function setLanguage(db: Db, userId: string, language: Locale): Promise<Locale> {
  await db
    .update(users)
    .set({ language })
    .where(and(eq(users.id, userId), isNull(users.deletedAt)));
  return language;
}

import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { messageSettings, users } from "../../db/schema";

export const PROFILE = { id: users.id, name: users.name, email: users.email, createdAt: users.createdAt };

export const SETTINGS = {
  language: users.language,
  timeZone: users.timeZone,
  sleepFrom: users.sleepFrom,
  sleepTo: users.sleepTo,
  habits: users.habits,
  stance: users.stance,
  wantsHints: users.wantsHints,
  seenHints: users.seenHints,
  messageLanguage: messageSettings.locale,
  isGuideDismissed: messageSettings.isGuideDismissed,
};

export async function readAccount(db: Db, userId: string): Promise<{ profile: object; settings: object }> {
  const [account] = await db
    .select({ profile: PROFILE, settings: SETTINGS })
    .from(users)
    .leftJoin(messageSettings, eq(messageSettings.userId, users.id))
    .where(eq(users.id, userId));
  if (!account) throw new Error("A signed-in account has no row.");
  return account;
}

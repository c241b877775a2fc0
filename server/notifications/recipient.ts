import { eq, ne } from "drizzle-orm";
import type { Db } from "../../db";
import { messageSettings, users } from "../../db/schema";
import type { Locale } from "../../rules";
import { NO_SLEEP, type SleepHours } from "../clocks/waking";

/** How and when a player is written to. */
export interface Recipient extends SleepHours {
  id: string;
  locale: Locale;
}

export async function readRecipient(db: Db, id: string): Promise<Recipient> {
  const { timeZone, sleepFrom, sleepTo } = users;
  const [found] = await db
    .select({ timeZone, sleepFrom, sleepTo, locale: messageSettings.locale })
    .from(users)
    .leftJoin(messageSettings, eq(messageSettings.userId, users.id))
    .where(eq(users.id, id));
  return { ...(found ?? NO_SLEEP), id, locale: found?.locale ?? "en" };
}

/** Messages follow the language in which a player last used the site. */
export async function keepLocale(db: Db, userId: string, locale: Locale): Promise<void> {
  await db
    .insert(messageSettings)
    .values({ userId, locale })
    .onConflictDoUpdate({
      target: messageSettings.userId,
      set: { locale },
      setWhere: ne(messageSettings.locale, locale),
    });
}

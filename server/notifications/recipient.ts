import { eq, ne, sql } from "drizzle-orm";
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
  const { timeZone, sleepFrom, sleepTo, language } = users;
  const [found] = await db
    .select({
      timeZone,
      sleepFrom,
      sleepTo,
      locale: sql<Locale | null>`coalesce(${language}, ${messageSettings.locale})`,
    })
    .from(users)
    .leftJoin(messageSettings, eq(messageSettings.userId, users.id))
    .where(eq(users.id, id));
  return { ...(found ?? NO_SLEEP), id, locale: found?.locale ?? "en" };
}

/** Until a player picks a language, messages follow the one in which they last used the site. */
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

import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { channelSettings, destinations, invitations, messageSettings, notifications, presences } from "../../db/schema";

/** Erases a deleted account's inbox, addresses, devices and settings. What was queued for it then goes nowhere. */
export async function forgetUser(tx: Db, userId: string): Promise<void> {
  for (const table of [notifications, destinations, channelSettings, messageSettings, presences, invitations]) {
    await tx.delete(table).where(eq(table.userId, userId));
  }
}

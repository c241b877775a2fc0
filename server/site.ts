import { randomBytes } from "node:crypto";
import { generateVAPIDKeys } from "web-push";
import type { Db } from "../db";
import { site } from "../db/schema";

export type VapidKeys = (typeof site.$inferSelect)["vapidKeys"];

/** The keys of the sign-in cookies and of web push. The first node to start makes them, and every later one reads them. */
export async function loadKeys(db: Db, now: Date): Promise<{ secret: string; vapidKeys: VapidKeys }> {
  await db
    .insert(site)
    .values({ secret: randomBytes(32).toString("base64url"), vapidKeys: generateVAPIDKeys(), heartbeatAt: now })
    .onConflictDoNothing();
  const [row] = await db.select({ secret: site.secret, vapidKeys: site.vapidKeys }).from(site);
  if (!row) throw new Error("The site's row is missing.");
  return row;
}

import { randomBytes } from "node:crypto";
import type { Db } from "../db";
import { site } from "../db/schema";

/** The key of the sign-in cookies. The first node to start makes it, and every later one reads it. */
export async function loadSecret(db: Db, now: Date): Promise<string> {
  await db
    .insert(site)
    .values({ secret: randomBytes(32).toString("base64url"), heartbeatAt: now })
    .onConflictDoNothing();
  const [row] = await db.select({ secret: site.secret }).from(site);
  if (!row) throw new Error("The site's row is missing.");
  return row.secret;
}

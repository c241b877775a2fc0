import { createHash } from "node:crypto";
import { and, desc, eq, gt, lte, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { allowanceUses } from "../../db/schema";
import { TooSoon } from "../refusal";
import type { Services } from "../services";
import type { RefusalReason } from "../text/refusals";

export interface Allowance {
  /** What is counted, and for whom. Only a hash of it is stored. */
  of: string;
  most: number;
  perMs: number;
}

export type Use = typeof allowanceUses.$inferSelect;

/** More than one call adds, so that old uses never pile up. */
const SWEPT_AT_ONCE = 100;

/** Counts one use of each allowance, for all nodes, or refuses. A transaction that fails has used none. */
export async function spend(
  { config, now }: Services,
  tx: Db,
  allowances: Allowance[],
  refusal: RefusalReason,
): Promise<Use[]> {
  if (config.rateLimits === "off") return [];
  const uses: Use[] = [];
  let waitMs = 0;
  for (const { of, most, perMs } of allowances) {
    const key = createHash("sha256").update(of).digest("base64url");
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`);
    const time = now();
    // There is room again once this one has stopped counting.
    const [inTheWay] = await tx
      .select()
      .from(allowanceUses)
      .where(and(eq(allowanceUses.key, key), gt(allowanceUses.countsUntil, time)))
      .orderBy(desc(allowanceUses.countsUntil))
      .offset(most - 1)
      .limit(1);
    if (inTheWay) waitMs = Math.max(waitMs, inTheWay.countsUntil.getTime() - time.getTime());
    uses.push({ key, countsUntil: new Date(time.getTime() + perMs) });
  }
  if (waitMs > 0) throw new TooSoon(refusal, waitMs);
  await tx.insert(allowanceUses).values(uses);
  await remove(tx, lte(allowanceUses.countsUntil, now()), SWEPT_AT_ONCE);
  return uses;
}

/** The same in a transaction of its own, for a use that counts whatever comes of it. */
export async function spendNow(services: Services, allowances: Allowance[], refusal: RefusalReason): Promise<Use[]> {
  if (services.config.rateLimits === "off") return [];
  return services.transaction((tx) => spend(services, tx, allowances, refusal));
}

export async function giveBack(db: Db, uses: Use[]): Promise<void> {
  for (const { key, countsUntil } of uses) {
    await remove(db, and(eq(allowanceUses.key, key), eq(allowanceUses.countsUntil, countsUntil)), 1);
  }
}

/** Two uses can be alike, so rows are picked by their place. It waits for nobody. */
async function remove(db: Db, which: SQL | undefined, most: number): Promise<void> {
  const places = sql`select ctid from ${allowanceUses} where ${which} limit ${most} for update skip locked`;
  await db.delete(allowanceUses).where(sql`ctid = any(array(${places}))`);
}

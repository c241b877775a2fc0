import { createHash } from "node:crypto";
import { and, eq, lte, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { allowanceUses } from "../../db/schema";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import type { RefusalReason } from "../text/refusals";

export interface Allowance {
  /** What is counted, and for whom. Only a hash of it is stored. */
  of: string;
  most: number;
  perMs: number;
}

/** Counts one use of each allowance, or refuses. A transaction that fails has used none. */
export async function spend(
  { config, now }: Services,
  tx: Db,
  allowances: Allowance[],
  refusal: RefusalReason,
): Promise<void> {
  if (config.rateLimits === "off") return;
  for (const { of, most, perMs } of allowances) {
    const key = createHash("sha256").update(of).digest("base64url");
    const isOwn = eq(allowanceUses.key, key);
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`);
    await tx.delete(allowanceUses).where(and(isOwn, lte(allowanceUses.countsUntil, now())));
    if ((await tx.$count(allowanceUses, isOwn)) >= most) throw new Refusal(refusal);
    await tx.insert(allowanceUses).values({ key, countsUntil: new Date(now().getTime() + perMs) });
  }
}

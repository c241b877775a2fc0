import { and, eq, isNull } from "drizzle-orm";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import { Refusal } from "../refusal";

export interface User {
  id: string;
  name: string;
  /** Null for a guest. */
  email: string | null;
}

/**
 * Keeps an account from being deleted or disabled until the transaction ends, so that no seat or sign-in outlives it. Deleting
 * takes the stronger lock. Either comes before any game's lock.
 */
export async function holdAccount(tx: Db, userId: string, lock: "share" | "no key update" = "share"): Promise<void> {
  const [user] = await tx
    .select({ disabledAt: users.disabledAt })
    .from(users)
    .where(and(eq(users.id, userId), isNull(users.deletedAt)))
    .for(lock);
  if (!user) throw new Refusal("signedOut");
  if (user.disabledAt) throw new Refusal("accountDisabled");
}

import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { signIns, users } from "../../db/schema";
import { Refusal } from "../refusal";
import { holdAccount } from "./users";

/** Somebody who asks with a cookie, and so may manage their account. */
export interface SignedIn {
  userId: string;
  signInId: string;
}

/**
 * Locks an account for a change, and gives it as it then stands. It refuses a sign-in that has ended since its request
 * began, which could otherwise leave a token or a link behind after "sign out everywhere".
 */
export async function holdSignIn(tx: Db, { userId, signInId }: SignedIn): Promise<typeof users.$inferSelect> {
  await holdAccount(tx, userId, "no key update");
  const [found] = await tx
    .select({ account: users })
    .from(signIns)
    .innerJoin(users, eq(users.id, signIns.userId))
    .where(eq(signIns.id, signInId));
  if (!found) throw new Refusal("signedOut");
  return found.account;
}

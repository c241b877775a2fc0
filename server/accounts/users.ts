import { and, eq, isNull } from "drizzle-orm";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { checkEmail, checkName, checkPassword } from "./fields";
import { hashPassword } from "./passwords";

export interface User {
  id: string;
  name: string;
  /** Null for a guest. */
  email: string | null;
}

export async function signUp(
  { db, now, passwordCost }: Services,
  input: { name: string; email: string; password: string },
): Promise<User> {
  const name = checkName(input.name);
  const email = checkEmail(input.email);
  const passwordHash = await hashPassword(checkPassword(input.password), passwordCost);
  const [user] = await db
    .insert(users)
    .values({ name, email, passwordHash, createdAt: now() })
    .onConflictDoNothing({ target: users.email })
    .returning({ id: users.id });
  if (!user) throw new Refusal("emailTaken", "email");
  return { id: user.id, name, email };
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

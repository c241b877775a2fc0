import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import { spendNow } from "../limits/allowance";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { holdSignIn, type SignedIn } from "./hold";
import { PASSWORD_TRIES } from "./limits";
import { passwordMatches } from "./passwords";

/** Makes a change to a locked account, for somebody who knows its password. */
export async function withPassword<T>(
  services: Services,
  who: SignedIn,
  password: string,
  change: (tx: Db, account: { name: string; email: string }) => Promise<T>,
): Promise<T> {
  const checked = await tryPassword(services, who.userId, password, "currentPassword");
  if (!checked) throw new Refusal("notForGuests");
  return services.transaction(async (tx) => {
    const { name, email, passwordHash } = await holdSignIn(tx, who);
    if (!name || !email || passwordHash !== checked) throw new Refusal("wrongPassword", "currentPassword");
    return change(tx, { name, email });
  });
}

/**
 * Refuses a wrong password, and gives the hash that it matched, or null for a guest. It is slow, and so comes before the
 * account's lock, under which the caller compares the hash again.
 */
export async function tryPassword(
  services: Services,
  userId: string,
  password: string,
  field: string,
): Promise<string | null> {
  const [user] = await services.db.select({ hash: users.passwordHash }).from(users).where(eq(users.id, userId));
  if (!user?.hash) return null;
  // Counted first, so that tries made at once count too, and by hash, so that a new password starts afresh.
  const tries = { of: `tries at ${user.hash}`, ...PASSWORD_TRIES };
  await spendNow(services, [tries], "tooManyPasswordTries");
  if (!(await passwordMatches(user.hash, password, services.passwordCost))) throw new Refusal("wrongPassword", field);
  return user.hash;
}

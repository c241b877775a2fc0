import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { holdSignIn, type SignedIn } from "./hold";
import { passwordMatches } from "./passwords";

/** Makes a change to a locked account, for somebody who knows its password. */
export async function withPassword<T>(
  services: Services,
  who: SignedIn,
  password: string,
  change: (tx: Db, account: { name: string; email: string }) => Promise<T>,
): Promise<T> {
  const [user] = await services.db.select().from(users).where(eq(users.id, who.userId));
  if (!user?.passwordHash) throw new Refusal("notForGuests");
  const wrong = new Refusal("wrongPassword", "currentPassword");
  // Slow, and so before the lock. The hash is compared again under it.
  if (!(await passwordMatches(user.passwordHash, password, services.passwordCost))) throw wrong;
  return services.transaction(async (tx) => {
    const { name, email, passwordHash } = await holdSignIn(tx, who);
    if (!name || !email || passwordHash !== user.passwordHash) throw wrong;
    return change(tx, { name, email });
  });
}

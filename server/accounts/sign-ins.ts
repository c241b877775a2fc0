import { randomUUID } from "node:crypto";
import { eq, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { signIns, users } from "../../db/schema";
import { publish, topics } from "../hub";
import type { Services } from "../services";
import { canonicalEmail } from "./fields";
import { revokeLinks } from "./links";
import { passwordMatches } from "./passwords";
import { holdAccount, type User } from "./users";

/** Returns the new sign-in's id, or null if the email and password are not an account's. */
export async function signIn(services: Services, givenEmail: string, password: string): Promise<string | null> {
  const email = canonicalEmail(givenEmail);
  if (!email) return null;
  const [user] = await services.db.select().from(users).where(eq(users.email, email));
  if (!(await passwordMatches(user?.passwordHash, password, services.passwordCost)) || !user) return null;
  return services.transaction((tx) => openSignIn(tx, user.id, services.now()));
}

/** For someone who has shown that the account is theirs. Returns the sign-in's id, and refuses a disabled account. */
export async function openSignIn(tx: Db, userId: string, now: Date): Promise<string> {
  const id = randomUUID();
  await holdAccount(tx, userId);
  await tx.insert(signIns).values({ id, userId, createdAt: now });
  return id;
}

/** Whose sign-in this is, unless it was revoked. HTTP requests and sockets both come through here. */
export async function authenticate(db: Db, signInId: string | null): Promise<User | null> {
  if (!signInId) return null;
  const [user] = await db
    .select({ id: users.id, name: users.name, email: users.email })
    .from(signIns)
    .innerJoin(users, eq(users.id, signIns.userId))
    .where(eq(signIns.id, signInId));
  return user?.name ? { id: user.id, name: user.name, email: user.email } : null;
}

export function signOut(services: Services, signInId: string): Promise<void> {
  return services.transaction((tx) => revoke(tx, eq(signIns.id, signInId)));
}

export async function signOutEverywhere(tx: Db, userId: string): Promise<void> {
  await revokeLinks(tx, userId);
  await revoke(tx, eq(signIns.userId, userId));
}

async function revoke(tx: Db, which: SQL): Promise<void> {
  const revoked = await tx.delete(signIns).where(which).returning({ id: signIns.id });
  await publish(
    tx,
    revoked.map(({ id }) => topics.signIn(id)),
  );
}

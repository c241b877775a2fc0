import { randomUUID } from "node:crypto";
import { eq, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { signIns, users } from "../../db/schema";
import { publish, topics } from "../hub";
import type { Services } from "../services";
import { canonicalEmail } from "./fields";
import { passwordMatches } from "./passwords";
import { holdAccount, type User } from "./users";

/** Returns the new sign-in's id, or null if the email and password are not an account's. */
export async function signIn(services: Services, givenEmail: string, password: string): Promise<string | null> {
  const email = canonicalEmail(givenEmail);
  if (!email) return null;
  const [user] = await services.db.select().from(users).where(eq(users.email, email));
  if (!(await passwordMatches(user?.passwordHash, password, services.passwordCost)) || !user) return null;
  const id = randomUUID();
  await services.transaction(async (tx) => {
    await holdAccount(tx, user.id);
    await tx.insert(signIns).values({ id, userId: user.id, createdAt: services.now() });
  });
  return id;
}

/** Whose sign-in this is, unless it was revoked. HTTP requests and sockets both come through here. */
export async function authenticate(db: Db, signInId: string | null): Promise<User | null> {
  if (!signInId) return null;
  const [user] = await db
    .select({ id: users.id, name: users.name })
    .from(signIns)
    .innerJoin(users, eq(users.id, signIns.userId))
    .where(eq(signIns.id, signInId));
  return user?.name ? { id: user.id, name: user.name } : null;
}

export function signOut(services: Services, signInId: string): Promise<void> {
  return services.transaction((tx) => revoke(tx, eq(signIns.id, signInId)));
}

export function signOutEverywhere(tx: Db, userId: string): Promise<void> {
  return revoke(tx, eq(signIns.userId, userId));
}

async function revoke(tx: Db, which: SQL): Promise<void> {
  const revoked = await tx.delete(signIns).where(which).returning({ id: signIns.id });
  await publish(
    tx,
    revoked.map(({ id }) => topics.signIn(id)),
  );
}

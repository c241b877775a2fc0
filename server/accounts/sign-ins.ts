import { randomUUID } from "node:crypto";
import { and, eq, ne, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { signIns, users } from "../../db/schema";
import { publish, topics } from "../hub";
import type { Services } from "../services";
import { revokeAllApiTokens } from "./api-tokens";
import { holdSignIn, type SignedIn } from "./hold";
import { revokeLinks } from "./links";
import { passwordMatches } from "./passwords";
import { countSignIn, type Source } from "./sign-in-rate";
import { holdAccount } from "./users";

/** Returns the new sign-in's id, or null if the canonical email and password are not an account's. */
export async function signIn(
  services: Services,
  source: Source,
  email: string,
  password: string,
): Promise<string | null> {
  const [user] = await services.db.select().from(users).where(eq(users.email, email));
  const wasRight = await countSignIn(services, source, email, user?.passwordHash);
  if (!(await passwordMatches(user?.passwordHash, password, services.passwordCost)) || !user?.passwordHash) return null;
  await wasRight();
  const isUnchanged = and(eq(users.id, user.id), eq(users.email, email), eq(users.passwordHash, user.passwordHash));
  return services.transaction(async (tx) => {
    // Checking a password takes a while. A change that came meanwhile is seen here, and a later one ends this sign-in.
    const [same] = await tx.select({ id: users.id }).from(users).where(isUnchanged).for("share");
    return same ? openSignIn(tx, user.id, services.now()) : null;
  });
}

/** For someone who has shown that the account is theirs. Returns the sign-in's id, and refuses a disabled account. */
export async function openSignIn(tx: Db, userId: string, now: Date): Promise<string> {
  const id = randomUUID();
  await holdAccount(tx, userId);
  await tx.insert(signIns).values({ id, userId, createdAt: now });
  return id;
}

export function signOut(services: Services, signInId: string): Promise<void> {
  return services.transaction((tx) => revoke(tx, eq(signIns.id, signInId)));
}

/** Ends every way into an account but its password and the sign-in `kept`. The caller has locked the account. */
export async function signOutEverywhere(tx: Db, userId: string, kept?: string): Promise<void> {
  await revokeLinks(tx, userId);
  await revokeAllApiTokens(tx, userId);
  await revoke(tx, and(eq(signIns.userId, userId), kept ? ne(signIns.id, kept) : undefined));
  // Push devices went with their sign-ins.
  await publish(tx, [topics.channels(userId)]);
}

export function signOutElsewhere({ transaction }: Services, who: SignedIn): Promise<void> {
  return transaction(async (tx) => {
    await holdSignIn(tx, who);
    await signOutEverywhere(tx, who.userId, who.signInId);
  });
}

async function revoke(tx: Db, which: SQL | undefined): Promise<void> {
  const revoked = await tx.delete(signIns).where(which).returning({ id: signIns.id });
  await publish(
    tx,
    revoked.map(({ id }) => topics.signIn(id)),
  );
}

import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import { holdSignIn, type SignedIn } from "../accounts/hold";
import { issueLink, peekLink, spendLink } from "../accounts/links";
import { openSignIn } from "../accounts/sign-ins";
import { holdAccount } from "../accounts/users";
import type { Services } from "../services";
import { SIGN_IN_LINK_MS } from "./limits";

export interface SignInLink {
  token: string;
  expiresAt: Date;
}

export interface LinkOwner {
  id: string;
  name: string;
}

/** The caller has locked the account, so only the last of two links works. */
export async function issueSignInLink({ now }: Services, tx: Db, userId: string): Promise<SignInLink> {
  const expiresAt = new Date(now().getTime() + SIGN_IN_LINK_MS);
  return { token: await issueLink(tx, userId, "signIn", expiresAt), expiresAt };
}

export function createContinueLink(services: Services, who: SignedIn): Promise<SignInLink> {
  return services.transaction(async (tx) => {
    await holdSignIn(tx, who);
    return issueSignInLink(services, tx, who.userId);
  });
}

/** Whom a link would sign in. Looking uses nothing up. */
export async function linkOwner({ db, now }: Services, token: string): Promise<LinkOwner | null> {
  const id = await peekLink(db, token, "signIn", now());
  if (!id) return null;
  const [user] = await db.select({ name: users.name }).from(users).where(eq(users.id, id));
  return user?.name ? { id, name: user.name } : null;
}

/** Returns the new sign-in's id, or null if the link is unknown, used or expired. */
export function signInByLink({ transaction, now }: Services, token: string): Promise<string | null> {
  return transaction(async (tx) => {
    const userId = await peekLink(tx, token, "signIn", now());
    if (!userId) return null;
    // The account's lock comes first, as it does where links are revoked.
    await holdAccount(tx, userId);
    return (await spendLink(tx, token, "signIn", now())) ? openSignIn(tx, userId, now()) : null;
  });
}

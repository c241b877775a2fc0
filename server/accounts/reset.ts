import { and, eq, isNull } from "drizzle-orm";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import type { Locale } from "../../rules";
import { spend } from "../limits/allowance";
import { mailsFrom } from "../limits/mail";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { checkEmail, checkPassword } from "./fields";
import { RESETS_TO_ADDRESS } from "./limits";
import { issueLink, peekLink, spendLink } from "./links";
import { queueAccountMail } from "./outbox";
import { hashPassword } from "./passwords";
import { signOutEverywhere } from "./sign-ins";
import { holdAccount } from "./users";

/** The account that a reset link is for. */
export interface Reset {
  userId: string;
  email: string;
}

export function resetPath(token: string): string {
  return `/reset-password/${token}`;
}

/** The path of a new reset link. It ends the account's earlier one. */
export async function issueResetPath(tx: Db, userId: string, expiresAt: Date): Promise<string> {
  return resetPath(await issueLink(tx, userId, "resetPassword", expiresAt));
}

/** It never looks for the account, so neither its answer nor its time can tell whether there is one. */
export async function requestReset(services: Services, from: string, given: string, locale: Locale): Promise<void> {
  if (!services.mailer) throw new Refusal("resetByHost");
  const address = checkEmail(given);
  await services.transaction(async (tx) => {
    await spend(services, tx, mailsFrom(from), "tooManyMails");
    await spend(services, tx, [{ of: `reset to ${address}`, ...RESETS_TO_ADDRESS }], "tooManyResets");
    await queueAccountMail(tx, { kind: "reset", address, locale }, services.now());
  });
}

/** Null unless the link still works. Looking uses nothing up. */
export async function findReset({ db, now }: Services, token: string): Promise<Reset | null> {
  const userId = await peekLink(db, token, "resetPassword", now());
  if (!userId) return null;
  const [user] = await db
    .select({ email: users.email })
    .from(users)
    .where(and(eq(users.id, userId), isNull(users.disabledAt)));
  return user?.email ? { userId, email: user.email } : null;
}

export async function resetPassword(services: Services, token: string, password: string): Promise<Reset> {
  const reset = await findReset(services, token);
  if (!reset) throw new Refusal("badResetLink");
  const passwordHash = await hashPassword(checkPassword(password), services.passwordCost);
  await services.transaction(async (tx) => {
    await holdAccount(tx, reset.userId, "no key update");
    if (!(await spendLink(tx, token, "resetPassword", services.now()))) throw new Refusal("badResetLink");
    await tx.update(users).set({ passwordHash }).where(eq(users.id, reset.userId));
    await signOutEverywhere(tx, reset.userId);
  });
  return reset;
}

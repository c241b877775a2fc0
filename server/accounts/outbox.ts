import { randomUUID } from "node:crypto";
import type { Db } from "../../db";
import { dueWork } from "../../db/schema";
import type { Locale } from "../../rules";

/** A mail about an account itself. It goes whether or not the player wants news of their games. */
export interface AccountMail {
  kind: "reset" | "emailChanged";
  address: string;
  /** A reset is in this language only if the account has none. */
  locale: Locale;
}

/** It wakes no worker, whose next poll finds it: what that does must not show in how long a request takes. */
export async function queueAccountMail(tx: Db, mail: AccountMail, now: Date): Promise<void> {
  const subject = JSON.stringify({ id: randomUUID(), ...mail });
  await tx.insert(dueWork).values({ kind: "accountMail", subject, dueAt: now, createdAt: now });
}

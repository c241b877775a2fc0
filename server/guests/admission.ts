import { isNull, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import { takeSeat } from "../games/lobby";
import { type Allowance, spend } from "../limits/allowance";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { ACCOUNTS_FROM_INVITE, SIGN_UPS_FROM_ADDRESS } from "./limits";

export function signUpsFrom(address: string): Allowance[] {
  return [{ of: `sign-ups from ${address}`, ...SIGN_UPS_FROM_ADDRESS }];
}

/** An invite-only site lets its first account in, since nobody could have invited it. */
export async function needsInvite({ config }: Services, db: Db): Promise<boolean> {
  if (config.registration !== "invite") return false;
  const found = await db.select({ id: users.id }).from(users).where(isNull(users.deletedAt)).limit(1);
  return found.length > 0;
}

/** Call it before making an account that has no invite. */
export async function admitUninvited(services: Services, tx: Db): Promise<void> {
  if (services.config.registration !== "invite") return;
  // Only one of two who sign up at once is the first.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended('first account', 0))`);
  if (await needsInvite(services, tx)) throw new Refusal("inviteNeeded", "inviteCode");
}

/** Seats an account that this transaction made, so that a refusal undoes the account too. Returns the game's id. */
export async function seatNewcomer(services: Services, tx: Db, userId: string, code: string): Promise<string> {
  const gameId = await takeSeat(services, tx, userId, code);
  if (services.config.registration === "invite") {
    await spend(services, tx, [{ of: `accounts from ${code}`, ...ACCOUNTS_FROM_INVITE }], "inviteWornOut");
  }
  return gameId;
}

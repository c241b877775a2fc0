import { eq, sql } from "drizzle-orm";
import { users, webhookMentions } from "../../db/schema";
import { leaveAllGames } from "../games/leave-all";
import { forgetUser } from "../notifications/forget";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { passwordMatches } from "./passwords";
import { signOutEverywhere } from "./sign-ins";
import { holdAccount } from "./users";

const ERASED = {
  name: null,
  email: null,
  passwordHash: null,
  language: null,
  timeZone: null,
  sleepFrom: sql`default`,
  sleepTo: sql`default`,
  habits: null,
  stance: sql`default`,
  wantsHints: sql`default`,
  seenHints: sql`default`,
};

export async function deleteAccount(services: Services, userId: string, password: string): Promise<void> {
  const [user] = await services.db.select().from(users).where(eq(users.id, userId));
  if (!(await passwordMatches(user?.passwordHash, password, services.passwordCost)))
    throw new Refusal("wrongPassword", "password");
  await services.transaction(async (tx) => {
    await holdAccount(tx, userId, "no key update");
    await leaveAllGames(services, tx, userId);
    await signOutEverywhere(tx, userId);
    await forgetUser(tx, userId);
    await tx.delete(webhookMentions).where(eq(webhookMentions.userId, userId));
    // Last, with every game locked: clearing the email blocks a move that is notifying this player, and waiting for
    // that move's game afterwards would deadlock.
    await tx
      .update(users)
      .set({ ...ERASED, deletedAt: services.now() })
      .where(eq(users.id, userId));
  });
}

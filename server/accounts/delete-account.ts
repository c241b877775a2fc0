import { eq, sql } from "drizzle-orm";
import { users } from "../../db/schema";
import { forgetChat } from "../chat/forget";
import { leaveAllGames } from "../games/leave-all";
import { showToAll } from "../games/seats";
import { forgetUser, forgetWebhooks } from "../notifications/forget";
import { Refusal } from "../refusal";
import { forgetRematches } from "../rematches/account";
import type { Services } from "../services";
import { holdSignIn, type SignedIn } from "./hold";
import { signOutEverywhere } from "./sign-ins";
import { tryPassword } from "./with-password";

export const ERASED = {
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

/** A guest has no password, so their sign-in is all that is asked for. */
export async function deleteAccount(services: Services, who: SignedIn, password: string): Promise<void> {
  const { userId } = who;
  const checked = await tryPassword(services, userId, password, "password");
  await services.transaction(async (tx) => {
    // The password can have been changed, or a first one chosen, while it was being checked.
    if ((await holdSignIn(tx, who)).passwordHash !== checked) throw new Refusal("wrongPassword", "password");
    const gameIds = await leaveAllGames(services, tx, userId);
    await forgetRematches(tx, userId, services.now());
    await forgetChat(tx, userId);
    await forgetWebhooks(tx, userId);
    await signOutEverywhere(tx, userId);
    await forgetUser(tx, userId);
    // With every game locked: clearing the email blocks a move that is notifying this player, and waiting for
    // that move's game afterwards would deadlock.
    await tx
      .update(users)
      .set({ ...ERASED, deletedAt: services.now() })
      .where(eq(users.id, userId));
    await showToAll(tx, gameIds);
  });
}

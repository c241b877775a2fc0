import { eq } from "drizzle-orm";
import { notifications, users } from "../../db/schema";
import { leaveAllGames } from "../games/leave-all";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { passwordMatches } from "./passwords";
import { signOutEverywhere } from "./sign-ins";
import { holdAccount } from "./users";

export async function deleteAccount(services: Services, userId: string, password: string): Promise<void> {
  const [user] = await services.db.select().from(users).where(eq(users.id, userId));
  if (!(await passwordMatches(user?.passwordHash, password))) throw new Refusal("wrongPassword", "password");
  await services.transaction(async (tx) => {
    await holdAccount(tx, userId, "no key update");
    await leaveAllGames(services, tx, userId);
    await signOutEverywhere(tx, userId);
    await tx.delete(notifications).where(eq(notifications.userId, userId));
    // Last, with every game locked: clearing the email blocks a move that is notifying this player, and waiting for
    // that move's game afterwards would deadlock.
    await tx
      .update(users)
      .set({ name: null, email: null, passwordHash: null, deletedAt: services.now() })
      .where(eq(users.id, userId));
  });
}

import { eq } from "drizzle-orm";
import { GAME_STATUSES, users } from "../../db/schema";
import { lockGamesOf } from "../games/game";
import { showToAll } from "../games/seats";
import { spend } from "../limits/allowance";
import { refreshInvited } from "../notifications/announce";
import { showInRematches } from "../rematches/account";
import type { Services } from "../services";
import { checkName } from "./fields";
import { holdSignIn, type SignedIn } from "./hold";
import { NAME_CHANGES } from "./limits";
import type { User } from "./users";

/** Games keep no copy of a name, so every one of them shows the new one, those that are over too. */
export function changeName(services: Services, who: SignedIn, given: string): Promise<User> {
  const name = checkName(given);
  return services.transaction(async (tx) => {
    const { id, email, name: oldName } = await holdSignIn(tx, who);
    if (name === oldName) return { id, name, email };
    await spend(services, tx, [{ of: `name of ${id}`, ...NAME_CHANGES }], "tooManyNames");
    const games = await lockGamesOf(tx, id, GAME_STATUSES);
    await tx.update(users).set({ name }).where(eq(users.id, id));
    await showToAll(
      tx,
      games.map((game) => game.id),
    );
    await showInRematches(tx, id);
    for (const game of games.filter(({ status }) => status === "OPEN")) await refreshInvited(tx, game);
    return { id, name, email };
  });
}

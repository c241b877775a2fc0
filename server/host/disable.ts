import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { channelSettings, GAME_STATUSES, users } from "../../db/schema";
import { signOutEverywhere } from "../accounts/sign-ins";
import { handToBot } from "../clocks/cover";
import { lockGamesOf, seatOf } from "../games/game";
import { freeSeat, passHostOn, showToAll } from "../games/seats";
import { leaveRematches } from "../rematches/account";
import type { Services } from "../services";
import { lockAccount, type NamedAccount } from "./accounts";

/** Shuts an account out, and erases nothing. Doing it again changes nothing. */
export function disableAccount(services: Services, given: string): Promise<NamedAccount> {
  return services.transaction(async (tx) => {
    const account = await lockAccount(tx, given);
    if (account.isDisabled) return account;
    await stepAway(services, tx, account.id);
    await leaveRematches(tx, account.id, services.now());
    await signOutEverywhere(tx, account.id);
    await tx.update(channelSettings).set({ isOn: false }).where(eq(channelSettings.userId, account.id));
    await tx.update(users).set({ disabledAt: services.now() }).where(eq(users.id, account.id));
    return { ...account, isDisabled: true };
  });
}

export function enableAccount(services: Services, given: string): Promise<NamedAccount> {
  return services.transaction(async (tx) => {
    const account = await lockAccount(tx, given);
    await tx.update(users).set({ disabledAt: null }).where(eq(users.id, account.id));
    return { ...account, isDisabled: false };
  });
}

/** Nobody is left waiting for the account. Its seats are covered, so that it can take them back. */
async function stepAway(services: Services, tx: Db, userId: string): Promise<void> {
  // Those that are over too, or a rematch that is offered meanwhile would hold a seat for it.
  const all = await lockGamesOf(tx, userId, GAME_STATUSES);
  // Only a game's host can turn its spectator link off.
  const affected = all.filter(({ endedAt, spectatorCode }) => !endedAt || spectatorCode);
  for (const game of affected) {
    const seat = seatOf(game, userId);
    if (game.status === "OPEN") {
      await freeSeat(tx, game, seat, services.now());
      continue;
    }
    await passHostOn(tx, game, seat);
    if (!game.endedAt && !seat.cover) await handToBot(services, tx, game, seat, "asked");
  }
  await showToAll(
    tx,
    affected.map(({ id }) => id),
  );
}

import { eq } from "drizzle-orm";
import { IANAZone } from "luxon";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import { holdAccount } from "../accounts/users";
import { lockGamesOf, seatOf } from "../games/game";
import { showToAll } from "../games/seats";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { lastUp } from "../work/uptime";
import { SLEEP_MAX_HOURS } from "./limits";
import { storeWaits } from "./store";
import { started, stopped } from "./timer";
import type { SleepHours } from "./waking";

const DAY_MINUTES = 24 * 60;
/** Later releases of Node also take an offset, such as +08:00, which a browser may not. */
const ZONE_NAME = /^[A-Za-z][\w+\-/]{0,63}$/;

export async function readSleepHours(db: Db, userId: string): Promise<SleepHours> {
  const { timeZone, sleepFrom, sleepTo } = users;
  const [hours] = await db.select({ timeZone, sleepFrom, sleepTo }).from(users).where(eq(users.id, userId));
  if (!hours) throw new Refusal("signedOut");
  return hours;
}

export function setSleepHours(
  services: Services,
  userId: string,
  hours: SleepHours & { timeZone: string },
): Promise<SleepHours> {
  const { timeZone, sleepFrom: from, sleepTo: to } = hours;
  checkZone(timeZone);
  for (const [field, minutes] of Object.entries({ from, to })) {
    if (minutes < 0 || minutes >= DAY_MINUTES) throw new Refusal("badTimeOfDay", field);
  }
  if ((to - from + DAY_MINUTES) % DAY_MINUTES > SLEEP_MAX_HOURS * 60) throw new Refusal("sleepTooLong", "to");
  return changeHours(services, userId, () => hours);
}

export function suggestTimeZone(services: Services, userId: string, timeZone: string): Promise<SleepHours> {
  checkZone(timeZone);
  return changeHours(services, userId, (old) => ({ ...old, timeZone: old.timeZone ?? timeZone }));
}

export function checkZone(name: string): void {
  if (!ZONE_NAME.test(name) || !IANAZone.isValidZone(name)) throw new Refusal("badTimeZone", "timeZone");
}

/** The time that has passed is charged by the old hours, and what is left runs by the new. */
function changeHours(services: Services, userId: string, change: (old: SleepHours) => SleepHours): Promise<SleepHours> {
  return services.transaction(async (tx) => {
    await holdAccount(tx, userId, "no key update");
    const old = await readSleepHours(tx, userId);
    const hours = change(old);
    if (hours.timeZone === old.timeZone && hours.sleepFrom === old.sleepFrom && hours.sleepTo === old.sleepTo)
      return old;
    const games = await lockGamesOf(tx, userId, ["OPEN", "PLAYING"]);
    const now = services.now();
    await tx.update(users).set(hours).where(eq(users.id, userId));
    for (const game of games) {
      const own = seatOf(game, userId);
      const wait = game.waits.find(({ seat }) => seat === own.index);
      if (!wait?.dueAt || !own.owner) continue;
      const after = { ...game, seats: game.seats.with(own.index, { ...own, owner: { ...own.owner, ...hours } }) };
      const moved = started(after, stopped(game, wait, await lastUp(tx, game, now)), now);
      await storeWaits(tx, after, [moved], [], now);
    }
    // Every game alike, whether or not it waits on them: that may be a secret.
    await showToAll(
      tx,
      games.map(({ id }) => id),
    );
    return hours;
  });
}

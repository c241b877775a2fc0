import { updateSeat } from "../games/seats";
import { announce } from "../notifications/announce";
import { Refusal, TooSoon } from "../refusal";
import type { Services } from "../services";
import { publicWait } from "./standing";
import { atTable, rivalAt } from "./table";
import { nudgeTime } from "./view";

/** The limit is the nudged seat's, so that three friends cannot send three. */
export function nudge(services: Services, userId: string, gameId: string, index: number): Promise<string> {
  return atTable(services, userId, gameId, async (tx, game, own) => {
    const now = services.now();
    const seat = rivalAt(game, own, index);
    const [wait, from] = [publicWait(game, seat), nudgeTime(game, seat)];
    if (!wait || !from) throw new Refusal("notWaitedOn", "seat");
    if (now < from) throw new TooSoon("nudgedLately", from.getTime() - now.getTime());
    await updateSeat(tx, seat, { nudgedAt: now });
    await announce(tx, game, [{ kind: "NUDGED", seat: index, waitId: wait.id, by: own.index }], now);
  });
}

import { randomUUID } from "node:crypto";
import type { Db } from "../../db";
import type { Cover } from "../../db/schema";
import { stopBots } from "../bots/schedule";
import { type Game, loadGame, type Seat } from "../games/game";
import { resettle } from "../games/play";
import { markCancelled, updateSeat } from "../games/seats";
import { publish, topics } from "../hub";
import { announce } from "../notifications/announce";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { lastUp } from "../work/uptime";
import { MINUTE } from "./limits";
import { recount } from "./proposals";
import { contenders, publicWait } from "./standing";
import { storeWaits } from "./store";
import { atTable, checkNotResigned, rivalAt } from "./table";
import { started, stopped, wound } from "./timer";
import { handOverTime } from "./view";

export function coverMe(services: Services, userId: string, gameId: string): Promise<string> {
  return atTable(services, userId, gameId, async (tx, game, own) => {
    checkNotResigned(own);
    if (!own.cover) await handToBot(services, tx, game, own, "asked");
  });
}

export function resign(services: Services, userId: string, gameId: string): Promise<string> {
  return atTable(services, userId, gameId, async (tx, game, own) => {
    if (own.cover !== "resigned") await handToBot(services, tx, game, own, "resigned");
  });
}

export function handOverSeat(services: Services, userId: string, gameId: string, index: number): Promise<string> {
  return atTable(services, userId, gameId, async (tx, game, own) => {
    const seat = rivalAt(game, own, index);
    if (game.clock) throw new Refusal("clockDecides");
    if (seat.cover) return;
    const from = handOverTime(game, seat);
    if (!from) throw new Refusal("notWaitedOn", "seat");
    if ((await lastUp(tx, game, services.now())) < from) throw new Refusal("notSilentYet");
    await handToBot(services, tx, game, seat, "handedOver");
  });
}

/** With no `cover`, the owner's account is being deleted, and an ordinary bot takes the seat. The caller shows it. */
export async function handToBot(
  services: Services,
  tx: Db,
  game: Game,
  seat: Seat,
  cover: Cover | null,
): Promise<void> {
  const now = services.now();
  await updateSeat(tx, seat, { controller: "bot", cover, coveredAt: cover && now });
  const wait = game.waits.find((each) => each.seat === seat.index);
  if (wait) {
    // A new wait, so that what the person was told about theirs goes with it.
    const bots = { ...stopped(game, wait, await lastUp(tx, game, now)), id: randomUUID(), isAnnounced: false };
    await storeWaits(tx, game, [bots], [wait], now);
    if (seat.ownerId) await publish(tx, [topics.inbox(seat.ownerId)]);
  }
  const covered = await loadGame(tx, game.id);
  const mayReturn = ({ index }: Seat): boolean => cover !== null || index !== seat.index;
  if (!contenders(covered).some(mayReturn)) return markCancelled(tx, covered, now);
  if (cover === "timeout" || cover === "handedOver") {
    await announce(tx, covered, [{ kind: "BOT_TOOK_OVER", seat: seat.index }], now);
  }
  await recount(tx, covered, now);
  await resettle(services, tx, game);
}

export function takeSeatBack(services: Services, userId: string, gameId: string): Promise<string> {
  return atTable(services, userId, gameId, async (tx, game, own) => {
    checkNotResigned(own);
    if (!own.coveredAt) return;
    const now = services.now();
    // Or asking for cover and ending it at once would wind a clock back for ever.
    const refills = own.cover !== "asked" || now.getTime() - own.coveredAt.getTime() >= MINUTE;
    const held = publicWait(game, own)?.leftMs ?? own.bankMs ?? 0;
    const bankMs = refills && game.clock ? Math.max(held, game.clock.bankMs) : own.bankMs;
    await updateSeat(tx, own, { controller: "person", cover: null, coveredAt: null, bankMs });
    const back = await loadGame(tx, gameId);
    const running = back.waits
      .filter(({ seat }) => seat === own.index)
      .map((wait) => started(back, refills ? wound(back, wait, bankMs) : wait, now));
    await storeWaits(tx, back, running, [], now);
    await stopBots(tx, back, own);
    await resettle(services, tx, game);
  });
}

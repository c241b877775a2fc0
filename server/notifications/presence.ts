import { and, desc, eq, inArray } from "drizzle-orm";
import type { Db } from "../../db";
import { inputs, notifications, presences, seats } from "../../db/schema";
import { isUuid } from "../ids";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { clearRead } from "./inbox";
import type { Item } from "./items";
import { PLAIN_AT_TABLE } from "./kinds";
import { LEAVING_MS, PRESENCE_MS } from "./limits";
import { hastenDeliveries } from "./outbox";

/** What is known of a player's being at a table, in milliseconds since the epoch. 0 stands for never. */
export interface Presence {
  movedAt: number;
  hereUntil: number;
}

/** No other player can learn of this. */
export function setPresence(services: Services, userId: string, gameId: string, isHere: boolean): Promise<void> {
  return services.transaction(async (tx) => {
    const isOwnSeat = and(eq(seats.gameId, gameId), eq(seats.ownerId, userId));
    if (!isUuid(gameId) || (await tx.$count(seats, isOwnSeat)) === 0) throw new Refusal("noSuchGame");
    const at = services.now();
    await tx
      .insert(presences)
      .values({ userId, gameId, isHere, at })
      .onConflictDoUpdate({ target: [presences.userId, presences.gameId], set: { isHere, at } });
    const isPlain = and(eq(notifications.gameId, gameId), inArray(notifications.kind, PLAIN_AT_TABLE));
    if (isHere) await clearRead(tx, userId, isPlain);
    else await hastenDeliveries(tx, userId, new Date(at.getTime() + LEAVING_MS));
  });
}

export async function presenceAt(db: Db, { lead, game, seat }: Item): Promise<Presence> {
  if (!seat) return { movedAt: 0, hereUntil: 0 };
  const [said] = await db
    .select()
    .from(presences)
    .where(and(eq(presences.userId, lead.userId), eq(presences.gameId, game.id)));
  const [move] = await db
    .select({ at: inputs.createdAt })
    .from(inputs)
    .where(and(eq(inputs.gameId, game.id), eq(inputs.seat, seat.index), eq(inputs.source, "person")))
    .orderBy(desc(inputs.position))
    .limit(1);
  const movedAt = move?.at.getTime() ?? 0;
  const seenAt = Math.max(movedAt, said?.at.getTime() ?? 0);
  const hasLeft = said?.isHere === false && said.at.getTime() >= movedAt;
  // A host who has just pressed "start" is on the way to the table, whose page has yet to say so.
  const dealtAt = (seat.isHost && game.startedAt?.getTime()) || 0;
  const hereUntil = Math.max(seenAt + (hasLeft ? LEAVING_MS : PRESENCE_MS), dealtAt + LEAVING_MS);
  return { movedAt, hereUntil };
}

import { and, eq, gt, inArray, isNull, like, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { type Part, part } from "../../db/batch";
import { CHANNEL } from "../../db/connection";
import { channelSettings, destinations, dueWork, type notifications } from "../../db/schema";
import { topics } from "../hub";

// A delivery is a row of due work whose subject is "DESTINATION NOTIFICATION". It has no foreign key to either, so a
// move never waits for a lock that sending or signing out holds. One that has lost either is dropped when it is due.

export type Destination = typeof destinations.$inferSelect;
export type StoredNotification = typeof notifications.$inferSelect;
export type LiveDestination = Destination & Pick<typeof channelSettings.$inferSelect, "mutedKinds">;

const isDelivery = and(isNull(dueWork.gameId), eq(dueWork.kind, "delivery"), isNull(dueWork.seat));

/** Destinations that are verified, on a channel that is switched on. */
export async function liveDestinations(db: Db, which: SQL): Promise<LiveDestination[]> {
  const isItsChannel = and(
    eq(channelSettings.userId, destinations.userId),
    eq(channelSettings.channel, destinations.channel),
  );
  const rows = await db
    .select({ destination: destinations, mutedKinds: channelSettings.mutedKinds })
    .from(destinations)
    .innerJoin(channelSettings, isItsChannel)
    .where(and(which, eq(destinations.status, "VERIFIED"), channelSettings.isOn));
  return rows.map(({ destination, mutedKinds }) => ({ ...destination, mutedKinds }));
}

/** Queues each notification for its player's live destinations, and wakes workers if there are any. */
export function queueDeliveries(stored: Pick<StoredNotification, "id" | "userId" | "kind">[], now: Date): Part {
  return part`deliveries as (
    insert into due_work (kind, subject, due_at, created_at)
    select 'delivery', destinations.id || ' ' || given.id, ${now}, ${now}
    from game, json_to_recordset(${JSON.stringify(stored)}) as given (id uuid, "userId" uuid, kind text)
      join destinations on destinations.user_id = given."userId" and status = 'VERIFIED'
      join channel_settings using (user_id, channel)
    where user_id = any(${stored.map(({ userId }) => userId)}) and is_on and not muted_kinds::jsonb ? given.kind
    returning pg_notify(${CHANNEL}, ${topics.work}))`;
}

export function parseDelivery(subject: string): { destinationId: string; notificationId: string } {
  const [destinationId = "", notificationId = ""] = subject.split(" ");
  return { destinationId, notificationId };
}

/** The ids of the notifications that are still to go to a destination. */
export async function queuedFor(db: Db, destinationId: string): Promise<string[]> {
  const rows = await db
    .select({ subject: dueWork.subject })
    .from(dueWork)
    .where(and(isDelivery, like(dueWork.subject, `${destinationId} %`)));
  return rows.map(({ subject }) => parseDelivery(subject).notificationId);
}

export async function dequeue(db: Db, destinationId: string, notificationIds: string[]): Promise<void> {
  const subjects = notificationIds.map((id) => `${destinationId} ${id}`);
  await db.delete(dueWork).where(and(isDelivery, inArray(dueWork.subject, subjects)));
}

/** Has a player's deliveries that were put off looked at again, no later than the given time. */
export async function hastenDeliveries(db: Db, userId: string, dueAt: Date): Promise<void> {
  const own = db
    .select({ id: sql`${destinations.id}::text` })
    .from(destinations)
    .where(eq(destinations.userId, userId));
  await db
    .update(dueWork)
    .set({ dueAt })
    .where(and(isDelivery, gt(dueWork.dueAt, dueAt), inArray(sql`split_part(${dueWork.subject}, ' ', 1)`, own)));
}

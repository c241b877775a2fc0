import { and, eq, isNull, lte, or } from "drizzle-orm";
import { destinations } from "../../db/schema";
import type { Services } from "../services";
import type { Handler } from "../work/worker";
import { type Item, readItems } from "./items";
import { BACK_OFF_MS, BUSY_MS, RECHECK_MS, SEND_LEASE_MS } from "./limits";
import { composeMessage, type Outcome } from "./message";
import { type Destination, dequeue, type LiveDestination, liveDestinations, parseDelivery, queuedFor } from "./outbox";
import { presenceAt } from "./presence";
import { type Recipient, readRecipient } from "./recipient";
import { send } from "./send";
import { sendTime } from "./timing";

/** Whichever of a destination's deliveries is due first sends all that may go, as one message. */
export const deliver: Handler = async (services, work) => {
  const { db, now } = services;
  const { destinationId, notificationId } = parseDelivery(work.subject);
  const itself = eq(destinations.id, destinationId);
  const after = (ms: number): Date => new Date(now().getTime() + ms);
  const [leased] = await db
    .update(destinations)
    .set({ leasedUntil: after(SEND_LEASE_MS) })
    .where(and(itself, or(isNull(destinations.leasedUntil), lte(destinations.leasedUntil, now()))))
    .returning({ id: destinations.id });
  if (!leased) return (await db.$count(destinations, itself)) > 0 ? after(BUSY_MS) : undefined;
  try {
    const [to] = await liveDestinations(db, itself);
    if (!to) return undefined;
    const again = to.retryAt && to.retryAt > now() ? to.retryAt : (await flush(services, to)).get(notificationId);
    return again && new Date(Math.min(again.getTime(), after(RECHECK_MS).getTime()));
  } finally {
    await db.update(destinations).set({ leasedUntil: null }).where(itself);
  }
};

/** Returns, for each notification that is still to go, when to try it next. */
async function flush(services: Services, to: LiveDestination): Promise<Map<string, Date>> {
  const { db } = services;
  const now = services.now();
  const queued = await queuedFor(db, to.id);

  const { items } = await readItems(db, to.userId, now, {
    only: ({ id, kind }) => queued.includes(id) && !to.mutedKinds.includes(kind),
  });
  const recipient = await readRecipient(db, to.userId);
  const later = new Map<string, Date>();
  const due: Item[] = [];
  for (const item of items) {
    const time = sendTime(item, to.channel, recipient, await presenceAt(db, item), now);
    if (time && time <= now) due.push(item);
    else if (time) for (const { id } of item.rows) later.set(id, time);
  }
  const retryAt = due.length > 0 ? await attempt(services, to, recipient, due) : null;
  if (retryAt) for (const { id } of due.flatMap(({ rows }) => rows)) later.set(id, retryAt);
  const done = queued.filter((id) => !later.has(id));
  if (done.length > 0) await dequeue(db, to.id, done);
  return later;
}

/** Returns when to try again, if that is needed. */
async function attempt(services: Services, to: Destination, recipient: Recipient, due: Item[]): Promise<Date | null> {
  const { db, mailer, now } = services;
  const sendAll = async (): Promise<Outcome> => send(services, to, await composeMessage(services, recipient, due));
  const outcome = await (to.channel === "EMAIL" && mailer ? mailer.unlessBusy(sendAll) : sendAll());
  if (!outcome) return new Date(now().getTime() + BUSY_MS);
  if (outcome.is !== "failed") return null;
  const backOff = Math.min(BACK_OFF_MS.first * 2 ** to.failures, BACK_OFF_MS.longest);
  const retryAt = new Date(now().getTime() + Math.max(backOff, outcome.waitMs ?? 0));
  // The count stops once the back-off has, so that no outage is too long for its column.
  const failures = to.failures + (backOff < BACK_OFF_MS.longest ? 1 : 0);
  await db.update(destinations).set({ failures, retryAt }).where(eq(destinations.id, to.id));
  return retryAt;
}

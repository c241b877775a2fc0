import { and, eq, inArray, isNull, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { type NotificationKind, notifications } from "../../db/schema";
import { follow } from "../follow";
import type { Game } from "../games/game";
import { type GameView, type Viewing, viewListed } from "../games/view";
import { publish, topics } from "../hub";
import { isUuid } from "../ids";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { type Headline, headlineOf } from "./headline";
import { pathOf, readItems } from "./items";
import { INBOX_MAX } from "./limits";

export interface NotificationView extends Headline {
  id: string;
  kind: NotificationKind;
  path: string;
  isWait: boolean;
  game: GameView | null;
  createdAt: Date;
}

/** Newest first. A paused game waits on nobody, so its waits are out of sight until it resumes. */
export async function unreadNotifications(viewing: Viewing, userId: string, moved?: Game): Promise<NotificationView[]> {
  const { db, now } = viewing.services;
  const { items, stale } = await readItems(db, userId, now(), { moved });
  const shown = items.filter(({ lead, game }) => !(lead.waitId && game.pausedAt));
  const waitsFirst = shown.toSorted((a, b) => Number(!a.lead.waitId) - Number(!b.lead.waitId));
  const kept = new Set(waitsFirst.slice(0, INBOX_MAX));
  const crowdedOut = shown.filter((item) => !kept.has(item) && !item.lead.waitId).map(({ lead }) => lead.id);
  for (const id of [...stale, ...crowdedOut]) await db.delete(notifications).where(eq(notifications.id, id));
  return shown
    .filter((item) => kept.has(item))
    .map((item) => ({
      id: item.lead.id,
      kind: item.lead.kind,
      createdAt: item.lead.createdAt,
      path: pathOf(item),
      isWait: item.lead.waitId !== null,
      game: (item.seat && viewListed(viewing, userId, [item.game])[0]) ?? null,
      ...headlineOf(item, viewing.locale),
    }));
}

/** Ids that are gone, or somebody else's, are passed over. */
export async function markRead({ transaction }: Services, userId: string, ids: string[]): Promise<void> {
  if (!ids.every(isUuid)) throw new Refusal("badId", "ids");
  await transaction((tx) => clearRead(tx, userId, inArray(notifications.id, ids)));
}

/** One for a wait stays until the wait ends. */
export async function clearRead(tx: Db, userId: string, which: SQL | undefined): Promise<void> {
  const read = await tx
    .delete(notifications)
    .where(and(eq(notifications.userId, userId), isNull(notifications.waitId), which))
    .returning({ id: notifications.id });
  if (read.length > 0) await publish(tx, [topics.inbox(userId)]);
}

/** The whole list, at once and whenever one comes or goes. */
export function followInbox(viewing: Viewing, userId: string): Promise<AsyncIterable<NotificationView[]>> {
  let sent: string | undefined;
  return follow(viewing.services, topics.inbox(userId), async ({ moved }) => {
    const unread = await unreadNotifications(viewing, userId, moved?.game);
    const before = sent;
    sent = unread.map(({ id, text }) => id + text).join();
    return sent === before ? [] : [unread];
  });
}

/** Each one that arrives from now on. */
export function followArrivals(viewing: Viewing, userId: string): Promise<AsyncIterable<NotificationView>> {
  let known: Set<string> | undefined;
  return follow(viewing.services, topics.inbox(userId), async ({ moved }) => {
    const unread = await unreadNotifications(viewing, userId, moved?.game);
    const before = known;
    known = new Set(unread.map(({ id }) => id));
    return before ? unread.filter(({ id }) => !before.has(id)).reverse() : [];
  });
}

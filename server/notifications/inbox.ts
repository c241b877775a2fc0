import { and, desc, eq, inArray, isNull } from "drizzle-orm";
import { games, type NotificationKind, notifications } from "../../db/schema";
import { yourTurnText } from "../../rules/text";
import { follow } from "../follow";
import { findGames } from "../games/game";
import { GameView, type Viewing } from "../games/view";
import { publish, topics } from "../hub";
import { isUuid } from "../ids";
import { Refusal } from "../refusal";
import type { Services } from "../services";

export interface NotificationView {
  id: string;
  kind: NotificationKind;
  text: string;
  game: GameView;
  createdAt: Date;
}

/** Newest first. */
export async function unreadNotifications(viewing: Viewing, userId: string): Promise<NotificationView[]> {
  const { db } = viewing.services;
  const rows = await db
    .select()
    .from(notifications)
    .where(eq(notifications.userId, userId))
    .orderBy(desc(notifications.createdAt), desc(notifications.id));
  const gameIds = rows.flatMap(({ gameId }) => gameId ?? []);
  const found = gameIds.length > 0 ? await findGames(db, inArray(games.id, gameIds)) : [];
  const shown: NotificationView[] = [];
  for (const { id, kind, gameId, createdAt } of rows) {
    const stored = found.find((game) => game.id === gameId);
    if (!stored) continue;
    const game = new GameView(viewing, userId, stored);
    shown.push({ id, kind, createdAt, game, text: yourTurnText(await game.reader()).text });
  }
  return shown;
}

/** Ids that are gone, or somebody else's, are passed over. One for a wait stays until the wait ends. */
export async function markRead({ transaction }: Services, userId: string, ids: string[]): Promise<void> {
  if (!ids.every(isUuid)) throw new Refusal("badId", "ids");
  await transaction(async (tx) => {
    const read = await tx
      .delete(notifications)
      .where(and(eq(notifications.userId, userId), inArray(notifications.id, ids), isNull(notifications.waitId)))
      .returning({ id: notifications.id });
    if (read.length > 0) await publish(tx, [topics.inbox(userId)]);
  });
}

/** The whole list, at once and whenever one comes or goes. */
export function followInbox(viewing: Viewing, userId: string): Promise<AsyncIterable<NotificationView[]>> {
  let sent: string | undefined;
  return follow(viewing.services, topics.inbox(userId), async () => {
    const unread = await unreadNotifications(viewing, userId);
    const before = sent;
    sent = unread.map(({ id }) => id).join();
    return sent === before ? [] : [unread];
  });
}

/** Each one that arrives from now on. */
export function followArrivals(viewing: Viewing, userId: string): Promise<AsyncIterable<NotificationView>> {
  let known: Set<string> | undefined;
  return follow(viewing.services, topics.inbox(userId), async () => {
    const unread = await unreadNotifications(viewing, userId);
    const before = known;
    known = new Set(unread.map(({ id }) => id));
    return before ? unread.filter(({ id }) => !before.has(id)).reverse() : [];
  });
}

import type { Db } from "../../db";
import { publish } from "../hub";

/** One for all of a player's chats, so that one subscription can keep all their unread marks. */
export function chatTopic(userId: string): string {
  return `chat:${userId}`;
}

export function refreshChats(tx: Db, userIds: readonly (string | null)[]): Promise<void> {
  return publish(
    tx,
    userIds.flatMap((id) => (id ? chatTopic(id) : [])),
  );
}

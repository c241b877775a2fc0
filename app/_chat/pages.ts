import type { Message, Messages } from "./documents";

/** The latest page has the last word on all that it spans. Older messages stay, unless some may lie between. */
export function withLatest(held: Messages | undefined, latest: Messages): Messages {
  const from = latest.nodes[0]?.number ?? 0;
  const older = held?.nodes.filter(({ number }) => number < from) ?? [];
  const isJoined = held?.nodes.some(({ number }) => number >= from - 1);
  if (!held || !latest.pageInfo.hasPreviousPage || !isJoined || older.length === 0) return latest;
  return { nodes: [...older, ...latest.nodes], pageInfo: held.pageInfo };
}

/** A page that was asked for before the start moved is dropped. */
export function withEarlier(held: Messages, earlier: Messages, before: string | null): Messages {
  if (held.pageInfo.startCursor !== before) return held;
  return { nodes: [...earlier.nodes, ...held.nodes], pageInfo: earlier.pageInfo };
}

/** The number of the first message that is unread, or of the oldest one at hand if more are. */
export function firstUnread(messages: Message[], unreadCount: number): number | null {
  if (unreadCount === 0) return null;
  return messages.filter(({ isYours }) => !isYours).slice(-unreadCount)[0]?.number ?? null;
}

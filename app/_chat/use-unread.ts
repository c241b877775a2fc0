import { createContext, use } from "react";
import { graphql, type ResultOf } from "../_api/graphql";

export const UnreadChatsChanged = graphql("subscription UnreadChatsChanged { unreadChatsChanged { gameId count } }");

export type UnreadChat = ResultOf<typeof UnreadChatsChanged>["unreadChatsChanged"][number];

/** One subscription serves every mark on a page. */
export const UnreadChats = createContext<UnreadChat[] | undefined>(undefined);

export function useUnreadCount(gameId: string): number {
  return use(UnreadChats)?.find((chat) => chat.gameId === gameId)?.count ?? 0;
}

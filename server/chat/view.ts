import { count, eq, max } from "drizzle-orm";
import { chatMessages } from "../../db/schema";
import { follow } from "../follow";
import type { Page, PageArguments } from "../paging";
import type { Services } from "../services";
import { checkSeated, type MessageView, readMessages } from "./messages";
import { chatTopic } from "./topic";
import { unreadChats } from "./unread";

export interface ChatView {
  gameId: string;
  unreadCount: number;
  messages(page: PageArguments): Promise<Page<MessageView>>;
}

/** Whoever has a seat reads all of it, whenever they sat down. */
export async function viewChat({ db }: Services, userId: string, gameId: string): Promise<ChatView> {
  const reading = { db, userId, gameId };
  await checkSeated(reading);
  const [unread] = await unreadChats(db, userId, gameId);
  return { gameId, unreadCount: unread?.count ?? 0, messages: (page) => readMessages(reading, page) };
}

/** The chat at once, and whenever a message comes, is read or is erased. Access is checked again every time. */
export function followChat(services: Services, userId: string, gameId: string): Promise<AsyncIterable<ChatView>> {
  let sent: string | undefined;
  return follow(services, chatTopic(userId), async () => {
    const chat = await viewChat(services, userId, gameId);
    const extent = await services.db
      .select({ count: count(), last: max(chatMessages.number) })
      .from(chatMessages)
      .where(eq(chatMessages.gameId, gameId));
    const before = sent;
    sent = JSON.stringify([extent, chat.unreadCount]);
    return sent === before ? [] : [chat];
  });
}

import { useEffect, useState } from "react";
import { type CombinedError, useClient } from "urql";
import { errorCode } from "../_api/errors";
import { useLive } from "../_api/use-live";
import { ChatChanged, EarlierChat, MarkChatRead, type Message, type Messages } from "./documents";
import { firstUnread, withEarlier, withLatest } from "./pages";

export interface Chat {
  /** Undefined until they are known. */
  messages: Message[] | undefined;
  /** Where the unread ones began when the chat was opened. */
  newFrom: number | null;
  hasEarlier: boolean;
  refusal: CombinedError | undefined;
  loadEarlier: () => Promise<{ error?: CombinedError }>;
  /** Shows a message of the viewer's own without waiting for the push. */
  show: (message: Message) => void;
}

/** Follows a chat that is on the screen, and so marks what arrives as read. */
export function useChat(gameId: string): Chat {
  const client = useClient();
  const { data, error } = useLive({ query: ChatChanged, variables: { gameId } });
  const latest = data?.chatChanged;
  const [held, setHeld] = useState<{ from: unknown; page: Messages; opened: { last: number; unread: number } }>();
  const [sent, setSent] = useState<Message[]>([]);
  if (latest && latest !== held?.from) {
    const opened = held?.opened ?? { last: latest.messages.nodes.at(-1)?.number ?? 0, unread: latest.unreadCount };
    setHeld({ from: latest, page: withLatest(held?.page, latest.messages), opened });
  }

  // Coming back to the tab starts the subscription again, which is when a hidden chat gets its turn here.
  useEffect(() => {
    const upTo = latest?.messages.nodes.at(-1)?.number;
    if (upTo && latest.unreadCount > 0 && !document.hidden) {
      void client.mutation(MarkChatRead, { gameId, upTo }).toPromise();
    }
  }, [client, gameId, latest]);

  const last = held?.page.nodes.at(-1)?.number ?? 0;
  const atOpening = held?.page.nodes.filter(({ number }) => number <= held.opened.last) ?? [];
  return {
    messages: held && [...held.page.nodes, ...sent.filter(({ number }) => number > last)],
    newFrom: held ? firstUnread(atOpening, held.opened.unread) : null,
    hasEarlier: held?.page.pageInfo.hasPreviousPage ?? false,
    refusal: errorCode(error) && error,
    async loadEarlier() {
      const before = held?.page.pageInfo.startCursor ?? null;
      const result = await client.query(EarlierChat, { gameId, before });
      const earlier = result.data?.chat.messages;
      if (earlier) setHeld((now) => now && { ...now, page: withEarlier(now.page, earlier, before) });
      return result;
    },
    show: (message) => setSent((earlier) => [...earlier, message]),
  };
}

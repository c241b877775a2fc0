import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { graphql } from "../_api/graphql";
import { useFetched } from "../_api/use-fetched";
import { CHAT_HASH } from "../_chat/chat-button";
import { UnreadChatMark } from "../_chat/unread-mark";
import { UnreadChats } from "../_chat/use-unread";
import { sceneOf } from "../_games/scene";
import { Art } from "../_ui/art";
import { Section } from "../_ui/headings";
import type { CurrentGame } from "./current-games";

const LastWord = graphql(`
  query LastWord($gameId: ID!) {
    game(id: $gameId) { seats { name isYou } }
    chat(gameId: $gameId) { messages(last: 1) { nodes { authorName text } } }
  }
`);

/** The rest move up as these are read. */
const SHOWN = 5;

function ChatLink({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations();
  const [{ data }] = useFetched({ query: LastWord, variables: { gameId } });
  const others = data?.game?.seats.filter(({ isYou }) => !isYou).map(({ name }) => name) ?? [];
  const [last] = data?.chat.messages.nodes ?? [];
  return (
    <li>
      <Link
        href={`/games/${gameId}${CHAT_HASH}`}
        prefetch={false}
        className="panel flex items-center gap-3 p-3 hover:border-edge"
      >
        <Art {...sceneOf(gameId)} className="size-12 shrink-0 rounded-xl" />
        <span className="grid min-w-0 grow grid-cols-1">
          <span className="truncate font-semibold">
            {others.length > 0 ? t("game.with", { names: others.join(t("common.comma")) }) : t("chat.title")}
          </span>
          {last && (
            <span className="flex gap-2 text-sm text-muted">
              <bdi className="max-w-1/2 shrink-0 truncate font-semibold">{last.authorName}</bdi>
              <bdi className="truncate">{last.text}</bdi>
            </span>
          )}
        </span>
        <UnreadChatMark gameId={gameId} />
      </Link>
    </li>
  );
}

/** For games that are over. The others have their mark where they are listed. */
export function UnreadAfterGames({ listed }: { listed: CurrentGame[] }): ReactNode {
  const t = useTranslations("home");
  const chats = use(UnreadChats)?.filter(({ gameId }) => !listed.some(({ id }) => id === gameId)) ?? [];
  if (chats.length === 0) return null;
  return (
    <Section title={t("unreadChats")}>
      <ul className="grid grid-cols-1 gap-3">
        {chats.slice(0, SHOWN).map(({ gameId, count }) => (
          // The count is in the key so that a further message is fetched.
          <ChatLink key={`${gameId} ${count}`} gameId={gameId} />
        ))}
      </ul>
    </Section>
  );
}

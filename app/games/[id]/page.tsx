import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { requireViewer } from "../../_accounts/viewer";
import { find } from "../../_api/server";
import { ChatButton } from "../../_chat/chat-button";
import { LobbyQuery } from "../../_lobby/documents";
import { Lobby } from "../../_lobby/lobby";
import { Shell } from "../../_shell/shell";
import { titled } from "../../_shell/title";
import { GameTable } from "../../_table/game-table";
import { Notice } from "../../_ui/notice";

export const generateMetadata = titled("game.title");

export default async function GamePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireViewer(`/games/${id}`);
  const game = (await find(LobbyQuery, { id }))?.game;
  if (game?.startedAt) return <GameTable key={id} gameId={id} />;

  const t = await getTranslations("game");
  const reason = game ? "cancelled" : "missing";
  return (
    <Shell>
      {game?.status === "OPEN" ? (
        <Lobby key={id} initialGame={game} />
      ) : (
        <Notice icon="closed-doors" hue={game ? 8 : 200} title={t(`${reason}.title`)} text={t(`${reason}.text`)} />
      )}
      {game?.status === "CANCELLED" && (
        <div className="mx-auto mt-4 grid max-w-md grid-cols-1">
          <ChatButton gameId={id} place="page" isAlone={game.seats.every(({ isYou, isBot }) => isYou || isBot)} />
        </div>
      )}
    </Shell>
  );
}

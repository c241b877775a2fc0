"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { UnreadChatMark } from "../_chat/unread-mark";
import { byDeadline } from "../_games/deadline";
import { GameLink, GameList } from "../_games/game-link";
import { GuestReminder } from "../_guests/guest-reminder";
import { useProgress } from "../_rematch/use-progress";
import { PageTitle, Section } from "../_ui/headings";
import { Notice } from "../_ui/notice";
import type { CurrentGame } from "./current-games";
import { Invitations } from "./invitations";
import { LearnLinks } from "./learn-links";
import { NewGameButton } from "./new-game";
import { PlayBotsButton } from "./play-bots";
import { RunningGame, type Standing, standingOf } from "./running-game";
import { UnreadAfterGames } from "./unread-chats";
import { useCurrentGames } from "./use-current-games";

function OpenGame({ game }: { game: CurrentGame }): ReactNode {
  const t = useTranslations();
  const progress = useProgress()(game.rematchPlayers);
  const isFull = game.seats.length === game.seatCount;
  const canStart = isFull && game.seats.some((seat) => seat.isYou && seat.isHost);
  return (
    <GameLink
      game={game}
      status={
        isFull ? t(canStart ? "home.readyToStart" : "home.waitingForHost") : (progress ?? t("home.waitingForPlayers"))
      }
      detail={
        <>
          {t("game.seatsTaken", { taken: game.seats.length, seats: game.seatCount })}
          {game.rematchPlayers.length > 0 && <span className="tag">{t("rematch.lobby.title")}</span>}
          <UnreadChatMark gameId={game.id} />
        </>
      }
      action={canStart ? t("home.open") : undefined}
    />
  );
}

export function Dashboard({ initialGames }: { initialGames: CurrentGame[] }): ReactNode {
  const t = useTranslations("home");
  const games = useCurrentGames(initialGames);
  const running = (...standings: Standing[]): CurrentGame[] =>
    games.filter((game) => game.status === "PLAYING" && standings.includes(standingOf(game))).sort(byDeadline);
  const groups = [
    { title: t("yourTurn"), Game: RunningGame, games: running("yourTurn") },
    { title: t("needsYou"), Game: RunningGame, games: running("vote", "covered") },
    { title: t("running"), Game: RunningGame, games: running("waiting", "resigned") },
    { title: t("paused"), Game: RunningGame, games: running("paused") },
    { title: t("lobbies"), Game: OpenGame, games: games.filter((game) => game.status === "OPEN") },
  ].filter((group) => group.games.length > 0);

  return (
    <div className="grid grid-cols-1 gap-6">
      <PageTitle title={t("title")}>
        {games.length > 0 && (
          <div className="grid grid-cols-[auto_auto] items-start gap-2 max-sm:w-full">
            <PlayBotsButton />
            <NewGameButton variant="secondary" />
          </div>
        )}
      </PageTitle>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_19rem] lg:gap-8">
        <div className="grid grid-cols-1 gap-6">
          <Invitations />
          {groups.map(({ title, Game, games }) => (
            <Section key={title} title={title}>
              <GameList>
                {games.map((game) => (
                  <Game key={game.id} game={game} />
                ))}
              </GameList>
            </Section>
          ))}
          <UnreadAfterGames listed={games} />
          {games.length === 0 && (
            <Notice icon="campfire" hue={22} heading="h2" title={t("emptyTitle")} text={t("emptyText")}>
              <NewGameButton variant="primary" />
              <PlayBotsButton />
            </Notice>
          )}
          <GuestReminder />
        </div>
        <LearnLinks className={games.length > 0 ? "max-lg:hidden" : ""} />
      </div>
    </div>
  );
}

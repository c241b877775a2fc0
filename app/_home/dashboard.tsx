"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GameLink, GameList } from "../_games/game-link";
import { PageTitle, Section } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import { Notice } from "../_ui/notice";
import type { CurrentGame } from "./current-games";
import { NewGameButton } from "./new-game";
import { PlayBotsButton } from "./play-bots";
import { useCurrentGames } from "./use-current-games";

function RunningGame({ game }: { game: CurrentGame }): ReactNode {
  const t = useTranslations("home");
  const comma = useTranslations("common")("comma");
  const detail = game.round ? t("round", { round: game.round }) : t("settingUp");
  if (game.isYourTurn) return <GameLink game={game} status={t("waitingForYou")} detail={detail} action={t("play")} />;
  const names = game.waitingOn.map((seat) => seat.name);
  const status = (
    <>
      <Icon name="hourglass" className="mr-1 text-muted" />
      {names.length > 0 ? t("waitingFor", { names: names.join(comma) }) : t("waitingForResponses")}
    </>
  );
  return <GameLink game={game} status={status} detail={detail} />;
}

function OpenGame({ game }: { game: CurrentGame }): ReactNode {
  const t = useTranslations();
  const isFull = game.seats.length === game.seatCount;
  const canStart = isFull && game.seats.some((seat) => seat.isYou && seat.isHost);
  return (
    <GameLink
      game={game}
      status={t(canStart ? "home.readyToStart" : isFull ? "home.waitingForHost" : "home.waitingForPlayers")}
      detail={t("game.seatsTaken", { taken: game.seats.length, seats: game.seatCount })}
      action={canStart ? t("home.open") : undefined}
    />
  );
}

export function Dashboard({ initialGames }: { initialGames: CurrentGame[] }): ReactNode {
  const t = useTranslations("home");
  const games = useCurrentGames(initialGames);
  const running = games.filter((game) => game.status === "PLAYING");
  const groups = [
    { title: t("yourTurn"), Game: RunningGame, games: running.filter((game) => game.isYourTurn) },
    { title: t("running"), Game: RunningGame, games: running.filter((game) => !game.isYourTurn) },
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
      {games.length === 0 && (
        <Notice icon="campfire" hue={22} heading="h2" title={t("emptyTitle")} text={t("emptyText")}>
          <NewGameButton variant="primary" />
          <PlayBotsButton />
        </Notice>
      )}
      {groups.map(({ title, Game, games }) => (
        <Section key={title} title={title}>
          <GameList>
            {games.map((game) => (
              <Game key={game.id} game={game} />
            ))}
          </GameList>
        </Section>
      ))}
    </div>
  );
}

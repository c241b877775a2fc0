import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ClockSummary } from "../_clocks/clock-summary";
import { BotTag } from "../_games/bot-level";
import { CustomSet } from "../_games/custom-set";
import { sceneOf } from "../_games/scene";
import { Avatar } from "../_ui/avatar";
import { Notice } from "../_ui/notice";
import type { Watched } from "./documents";
import { Frame } from "./frame";
import { SeatLink } from "./seat-link";

function Waiting({ game }: { game: Watched }): ReactNode {
  const t = useTranslations();
  const taken = t("game.seatsTaken", { taken: game.seats.length, seats: game.seatCount });
  return (
    <Notice {...sceneOf(game.id)} title={t("spectators.lobby.title")} text={t("spectators.lobby.text")}>
      <h2 className="text-left font-bold font-display text-brand">{taken}</h2>
      <ul aria-label={taken} className="grid grid-cols-1 gap-2">
        {game.seats.map(({ index, name, isBot, isHost, botLevel }) => (
          <li key={index} className="flex h-12 items-center gap-2.5 rounded-xl bg-raised px-3">
            <Avatar seat={index} name={name} isBot={isBot} className="size-8 text-sm" />
            <bdi className="truncate font-semibold">{name}</bdi>
            {isHost && <span className="tag">{t("lobby.isHost")}</span>}
            <BotTag level={botLevel} />
          </li>
        ))}
      </ul>
      <ClockSummary clock={game.clock} className="text-left" />
      <CustomSet name={game.customSetName} className="text-left" />
      {game.isPlayer && <SeatLink gameId={game.id} />}
    </Notice>
  );
}

/** A game whose cards have not been dealt, and perhaps never will be. */
export function WatchedLobby({ game }: { game: Watched }): ReactNode {
  const t = useTranslations("spectators.cancelled");
  return (
    <Frame>
      {game.status === "OPEN" ? (
        <Waiting game={game} />
      ) : (
        <Notice icon="closed-doors" hue={8} title={t("title")} text={t("text")} />
      )}
    </Frame>
  );
}

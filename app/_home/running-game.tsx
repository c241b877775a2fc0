import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { UnreadChatMark } from "../_chat/unread-mark";
import { CLOCK_ICONS } from "../_clocks/icons";
import { Deadline } from "../_games/deadline";
import { GameLink } from "../_games/game-link";
import { Icon } from "../_ui/icon";
import type { CurrentGame } from "./current-games";

export type Standing = "yourTurn" | "vote" | "covered" | "paused" | "resigned" | "waiting";

/** The one thing that the viewer most needs to know of a running game. */
export function standingOf({ seats, isPaused, isYourTurn, proposal }: CurrentGame): Standing {
  const cover = seats.find(({ isYou }) => isYou)?.cover;
  if (cover === "RESIGNED") return "resigned";
  if (isYourTurn && !isPaused && !cover) return "yourTurn";
  if (proposal?.needsYourVote) return "vote";
  if (isPaused) return "paused";
  return cover ? "covered" : "waiting";
}

const ICONS = { ...CLOCK_ICONS, vote: CLOCK_ICONS.proposal, waiting: "hourglass" };

function Status({ game, standing }: { game: CurrentGame; standing: Standing }): ReactNode {
  const t = useTranslations("home");
  const comma = useTranslations("common")("comma");
  if (standing === "yourTurn") return game.dueAt ? <Deadline dueAt={game.dueAt} /> : t("waitingForYou");
  const names = game.waitingOn.map((seat) => seat.name).join(comma);
  const waiting = names ? t("waitingFor", { names }) : t("waitingForResponses");
  return (
    <>
      <Icon name={ICONS[standing]} className="mr-1 text-muted" />
      {standing === "waiting" ? waiting : t(`standing.${standing}`)}
    </>
  );
}

export function RunningGame({ game }: { game: CurrentGame }): ReactNode {
  const t = useTranslations("home");
  const standing = standingOf(game);
  const actions: Partial<Record<Standing, string>> = { yourTurn: t("play"), vote: t("vote"), covered: t("comeBack") };
  return (
    <GameLink
      game={game}
      status={<Status game={game} standing={standing} />}
      action={actions[standing]}
      detail={
        <>
          {game.round ? t("round", { round: game.round }) : t("settingUp")}
          {game.needsPlan && standing === "waiting" && (
            <span className="tag bg-gold-wash font-semibold text-gold-ink ring-1 ring-gold-ink/60">{t("noPlan")}</span>
          )}
          <UnreadChatMark gameId={game.id} />
        </>
      }
    />
  );
}

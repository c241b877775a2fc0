import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ChatButton } from "../_chat/chat-button";
import { CustomSet } from "../_games/custom-set";
import { sceneOf } from "../_games/scene";
import { useProgress } from "../_rematch/use-progress";
import { Art } from "../_ui/art";
import type { LobbyState } from "./use-lobby";

/** Whose table it is, and what it waits for. */
export function Heading({ lobby: { game, isHost, held } }: { lobby: LobbyState }): ReactNode {
  const t = useTranslations("lobby");
  const rematch = useTranslations("rematch.lobby");
  const progress = useProgress();
  const host = game.seats.find((seat) => seat.isHost)?.name ?? "";
  const taken = game.seats.length;
  const isFull = taken === game.seatCount;

  function status(): (string | null)[] {
    if (!isFull && taken + held.length === game.seatCount) {
      return [rematch(game.clock.speed === "LIVE" ? "live" : "waiting")];
    }
    const hostStatus = isFull ? "full" : taken < 2 ? "needsPlayers" : "canStart";
    const declined = game.rematchPlayers.filter(({ answer }) => answer === "DECLINED");
    const next = progress(held) ?? t(`status.${isHost ? hostStatus : "guest"}`, { host });
    return [isFull ? null : progress(declined), next];
  }

  const title = isHost ? t("yourTitle") : t("title", { host });
  return (
    <div className="col-span-full flex flex-wrap items-center gap-4">
      <Art {...sceneOf(game.id)} className="size-20 rounded-2xl" />
      <div className="min-w-0 flex-1">
        <h1 className="font-display text-2xl font-bold wrap-anywhere sm:text-3xl">
          {game.rematchPlayers.length > 0 ? rematch("title") : title}
        </h1>
        <div aria-live="polite" className="mt-1 text-sm text-pretty text-muted wrap-anywhere sm:text-base">
          {status().map((line) => line && <p key={line}>{line}</p>)}
        </div>
        <CustomSet name={game.customSetName} className="mt-1" />
      </div>
      <div className="grid empty:hidden max-sm:basis-full">
        <ChatButton gameId={game.id} place="page" isAlone={game.seats.every(({ isYou, isBot }) => isYou || isBot)} />
      </div>
    </div>
  );
}

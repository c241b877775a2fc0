import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { BotTag } from "../_games/bot-level";
import { Avatar } from "../_ui/avatar";
import { ConfirmButton } from "../_ui/confirm-button";
import { Section } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import { AddBotButton } from "./add-bot";
import { HeldSeat } from "./held-seat";
import type { LobbyState } from "./use-lobby";

const TAGS = ["isYou", "isHost"] as const;

export function Seats({ lobby }: { lobby: LobbyState }): ReactNode {
  const { game, isHost, held, addBot, remove } = lobby;
  const t = useTranslations();
  const taken = game.seats.length;
  const empty = Array.from({ length: game.seatCount - taken - held.length }, (_, index) => taken + index);
  return (
    <Section title={t("game.seatsTaken", { taken, seats: game.seatCount })} className="panel p-4 sm:p-5">
      <ul className="grid grid-cols-1 gap-2">
        {game.seats.map(({ name, index, ...seat }) => (
          // The name is in the key so that an open "Remove?" closes if someone else comes to hold the seat.
          <li key={`${index} ${name}`} className="flex h-14 items-center gap-2 rounded-xl bg-raised pr-1.5 pl-3">
            <Avatar seat={index} name={name} isBot={seat.isBot} className="mr-1 size-9 text-base" />
            <bdi className="truncate font-semibold">{name}</bdi>
            {TAGS.filter((tag) => seat[tag]).map((tag) => (
              <span key={tag} className="tag">
                {t(`lobby.${tag}`)}
              </span>
            ))}
            <BotTag level={seat.botLevel} />
            {isHost && !seat.isYou && (
              <ConfirmButton
                variant="ghost"
                className="ml-auto shrink-0 px-3! text-sm"
                label={t("lobby.remove.label")}
                aria-label={t("lobby.remove.named", { name })}
                title={t("lobby.remove.title", { name })}
                description={t(seat.isBot ? "lobby.remove.botText" : "lobby.remove.text")}
                confirmLabel={t("lobby.remove.label")}
                onConfirm={() => remove(index)}
              />
            )}
          </li>
        ))}
        {held.map((player) => (
          <HeldSeat key={player.playerId} player={player} lobby={lobby} />
        ))}
        {empty.map((index) => (
          <li
            key={index}
            className="flex h-14 items-center gap-3 rounded-xl border border-dashed border-edge/60 pr-1.5 pl-3 text-muted"
          >
            <Icon name="wooden-chair" className="mx-1.5 size-6 opacity-60" />
            {t("lobby.emptySeat")}
            {isHost && <AddBotButton addBot={addBot} />}
          </li>
        ))}
      </ul>
    </Section>
  );
}

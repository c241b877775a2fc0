import type { Locale } from "../../rules";
import type { Game, Seat } from "../games/game";

const STAND_INS: Record<Locale, { bot: string; deleted: string; host: string }> = {
  en: { bot: "Bot", deleted: "Deleted player", host: "The host" },
  "zh-Hant": { bot: "電腦", deleted: "已刪除的玩家", host: "房主" },
};

export function seatName({ seats }: Game, seat: Seat, locale: Locale): string {
  if (seat.owner) return seat.owner.name ?? `${STAND_INS[locale].deleted} ${seat.index + 1}`;
  return `${STAND_INS[locale].bot} ${seats.filter(({ owner, index }) => !owner && index <= seat.index).length}`;
}

/** A game that everybody has left has no host. */
export function hostName(game: Game, locale: Locale): string {
  const host = game.seats.find(({ isHost }) => isHost);
  return host ? seatName(game, host, locale) : STAND_INS[locale].host;
}

/** For a deleted account away from any one table, where it has no seat's number. */
export function deletedName(locale: Locale): string {
  return STAND_INS[locale].deleted;
}

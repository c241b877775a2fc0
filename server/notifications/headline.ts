import type { Locale } from "../../rules";
import type { Seat } from "../games/game";
import { hostName, seatName } from "../text/seat-names";
import type { Item } from "./items";
import { NEWS_WORDING, SOMEBODY, type Topic } from "./wording";

export interface Headline {
  title: string;
  /** A whole sentence. It names the other players, to tell one game from another. */
  text: string;
}

const LISTS: Record<Locale, Intl.ListFormat> = {
  en: new Intl.ListFormat("en-GB"),
  "zh-Hant": new Intl.ListFormat("zh-Hant"),
};

export function headlineOf(item: Item, locale: Locale): Headline {
  const { lead, game, seat, actorName } = item;
  const name = (found: Seat | undefined): string => (found ? seatName(game, found, locale) : SOMEBODY[locale]);
  const others = game.seats.filter((each) => each !== seat).map(name);
  const [title, sentence] = NEWS_WORDING[locale][topicOf(item)];
  const text = sentence({
    others: LISTS[locale].format(others),
    actor: actorName ?? name(game.seats.find(({ ownerId }) => ownerId && ownerId === lead.actorId)),
    winner: name(game.seats.find(({ outcome }) => outcome === "WON")),
    host: hostName(game, locale),
  });
  return { title, text };
}

function topicOf({ lead, rows, game, seat }: Item): Topic {
  switch (lead.kind) {
    case "YOUR_TURN":
      if (rows.some(({ kind }) => kind === "GAME_RESUMED")) return "RESUMED_TURN";
      if (rows.some(({ kind }) => kind === "GAME_STARTED")) return "FIRST_TURN";
      return game.waits.find(({ id }) => id === lead.waitId)?.isPrivate ? "RESPONSE" : "YOUR_TURN";
    case "TRADE_OFFERED":
      return lead.actorId ? "TRADE_OFFERED" : "BOT_OFFERED";
    case "TABLE_FULL":
      return seat?.isHost ? "READY_TO_START" : "TABLE_FULL";
    case "REMATCH_ANSWERED":
      return game.seats.some(({ ownerId }) => ownerId === lead.actorId) ? "REMATCH_ANSWERED" : "REMATCH_DECLINED";
    case "GAME_OVER":
      if (game.status === "CANCELLED") return game.startedAt ? "CANCELLED" : "CALLED_OFF";
      if (seat?.outcome === "WON") return "WON";
      return game.seats.some(({ outcome }) => outcome === "WON") ? "GAME_OVER" : "NOBODY_WON";
    default:
      return lead.kind;
  }
}

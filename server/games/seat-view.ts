import type { SeatOutcome } from "../../db/schema";
import type { Locale } from "../../rules";
import type { BotLevel } from "../../rules/bots";
import { type SeatClockView, viewSeatClock } from "../clocks/view";
import { seatName } from "../text/seat-names";
import type { Game } from "./game";

export interface SeatView {
  index: number;
  name: string;
  playerId: string | null;
  isYou: boolean;
  isBot: boolean;
  botLevel: BotLevel | null;
  isHost: boolean;
  outcome: SeatOutcome | null;
  clock: SeatClockView;
}

export function viewSeats(game: Game, userId: string | undefined, locale: Locale): SeatView[] {
  const own = game.seats.find(({ ownerId }) => ownerId === userId);
  return game.seats.map((seat) => ({
    index: seat.index,
    name: seatName(game, seat, locale),
    playerId: own && seat.owner?.name ? seat.ownerId : null,
    isYou: seat.ownerId === userId,
    isBot: seat.controller === "bot",
    botLevel: seat.controller === "bot" && !seat.cover ? seat.botLevel : null,
    isHost: seat.isHost,
    outcome: seat.outcome,
    clock: viewSeatClock(game, seat, own),
  }));
}

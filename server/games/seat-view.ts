import type { SeatOutcome } from "../../db/schema";
import type { Locale } from "../../rules";
import type { BotLevel } from "../../rules/bots";
import { seatName } from "../text/seat-names";
import type { Game } from "./game";

export interface SeatView {
  index: number;
  name: string;
  isYou: boolean;
  isBot: boolean;
  botLevel: BotLevel | null;
  isHost: boolean;
  outcome: SeatOutcome | null;
}

export function viewSeats(game: Game, userId: string | undefined, locale: Locale): SeatView[] {
  return game.seats.map((seat) => ({
    index: seat.index,
    name: seatName(game, seat, locale),
    isYou: seat.ownerId === userId,
    isBot: seat.controller === "bot",
    botLevel: seat.controller === "bot" ? seat.botLevel : null,
    isHost: seat.isHost,
    outcome: seat.outcome,
  }));
}

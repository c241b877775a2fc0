import type { Clock, GameStatus } from "../../db/schema";
import type { Locale } from "../../rules";
import { present, publicWait } from "../clocks/standing";
import type { Game } from "../games/game";
import { type SeatView, viewSeats } from "../games/seat-view";

/** All that a spectator is told of a game beside its table and log. */
export interface PublicFacts {
  status: GameStatus;
  seatCount: number;
  seats: SeatView[];
  waitingOn: SeatView[];
  winner: SeatView | null;
  round: number | null;
  logLength: number;
  cardSetId: string;
  clock: Clock | null;
  isPaused: boolean;
  isUnattended: boolean;
  startedAt: Date | null;
  endedAt: Date | null;
}

/** Both the view and its version are made from this list, so the two cannot disagree. */
export function publicFacts(game: Game, locale: Locale): PublicFacts {
  const seats = viewSeats(game, undefined, locale);
  const awaited = game.seats.filter((seat) => publicWait(game, seat)).map(({ index }) => index);
  return {
    status: game.status,
    seatCount: game.seatCount,
    seats,
    waitingOn: seats.filter(({ index }) => awaited.includes(index)),
    winner: seats.find(({ outcome }) => outcome === "WON") ?? null,
    round: game.round,
    logLength: game.logLength,
    cardSetId: game.cardSetId,
    clock: game.clock,
    isPaused: game.pausedAt !== null,
    isUnattended: game.status === "PLAYING" && present(game).length === 0,
    startedAt: game.startedAt,
    endedAt: game.endedAt,
  };
}

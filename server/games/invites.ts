import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { type Clock, type GameStatus, games } from "../../db/schema";
import type { Locale } from "../../rules";
import { offersOf, seatsFreeFor } from "../rematches/offers";
import { hostName } from "../text/seat-names";
import { findGames, type Game } from "./game";
import { type SeatView, viewSeats } from "./seat-view";

/** All that a holder of the link may know. */
export interface Invite {
  hostName: string;
  status: GameStatus;
  seatCount: number;
  seatsTaken: number;
  seatsFree: number;
  seats: SeatView[];
  cardSetId: string;
  clock: Clock | null;
  gameId: string | null;
}

/** Letters and digits only: chat apps drop a dash or an underscore from the end of a link. */
export function newInviteCode(): string {
  return randomBytes(12).toString("hex");
}

export async function findByInvite(db: Db, code: string): Promise<Game | undefined> {
  return /^[0-9a-f]{24}$/.test(code) ? (await findGames(db, eq(games.inviteCode, code)))[0] : undefined;
}

export async function readInvite(
  db: Db,
  code: string,
  userId: string | undefined,
  locale: Locale,
): Promise<Invite | null> {
  const game = await findByInvite(db, code);
  if (!game) return null;
  return {
    hostName: hostName(game, locale),
    status: game.status,
    seatCount: game.seatCount,
    seatsTaken: game.seats.length,
    seatsFree: game.status === "OPEN" ? seatsFreeFor(game, await offersOf(db, game.id), userId ?? null) : 0,
    seats: game.status === "OPEN" ? viewSeats(game, userId, locale) : [],
    cardSetId: game.cardSetId,
    clock: game.clock,
    gameId: game.seats.some(({ ownerId }) => ownerId === userId) ? game.id : null,
  };
}

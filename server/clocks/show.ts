import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import type { Db } from "../../db";
import { seats } from "../../db/schema";
import { type Game, loadGames, people, type Seat } from "../games/game";
import { isSeat } from "../games/seats";
import { publish, topics } from "../hub";
import { showToSpectators } from "../spectators/show";
import { viewClock, viewSeatClock } from "./view";

/** Raises the version of each player who now sees a locked game's clocks otherwise than `before`, and of no other. */
export async function showClocks(tx: Db, before: Game): Promise<void> {
  const [after = before] = await loadGames(tx, [before.id]);
  const changed = people(after.seats).filter((own) => !isDeepStrictEqual(seenBy(before, own), seenBy(after, own)));
  for (const seat of changed)
    await tx
      .update(seats)
      .set({ version: sql`${seats.version} + 1` })
      .where(isSeat(seat));
  await publish(
    tx,
    changed.map(({ ownerId }) => topics.view(after.id, ownerId)),
  );
  if (after.spectatorCode) await showToSpectators(tx, [after.id]);
}

function seenBy(game: Game, { index }: Seat): unknown {
  const own = game.seats[index];
  // Without the hours, which come as a whole account, whose habits may change at any time.
  const clocks = game.seats.map((seat) => ({ ...viewSeatClock(game, seat, own), hours: null }));
  return own && [game.status, viewClock(game, own), clocks];
}

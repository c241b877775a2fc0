import { createHash } from "node:crypto";
import { eq, isNotNull, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { games } from "../../db/schema";
import type { RecordEntry } from "../../rules";
import { findGames, type Game } from "../games/game";
import { publish } from "../hub";
import { publicFacts } from "./public";

export function spectatorTopic(code: string): string {
  return `watch:${code}`;
}

/** For locked games that may have changed away from the table. */
export async function showToSpectators(tx: Db, gameIds: string[]): Promise<void> {
  const isWatched = sql`${games.id} = any(${sql.param(gameIds)}) and ${isNotNull(games.spectatorCode)}`;
  for (const game of await findGames(tx, isWatched)) await raiseIfChanged(tx, game, false);
}

/** For a locked game whose play has been stored with these entries. It costs nothing while the link is off. */
export async function showPlayToSpectators(tx: Db, before: Game, entries: readonly RecordEntry[]): Promise<void> {
  if (!before.spectatorCode) return;
  const [after] = await findGames(tx, eq(games.id, before.id));
  const isTableNew = entries.some((entry) => entry.kind === "change" && entry.layer === "open");
  if (after) await raiseIfChanged(tx, after, isTableNew);
}

/** Only where the view changed: a push or a new version alone would give away a secret answer. */
async function raiseIfChanged(tx: Db, game: Game, isTableNew: boolean): Promise<void> {
  const publicDigest = createHash("sha256")
    .update(JSON.stringify(publicFacts(game, "en")))
    .digest("base64url");
  if (!game.spectatorCode || (publicDigest === game.publicDigest && !isTableNew)) return;
  await tx
    .update(games)
    .set({ publicDigest, publicVersion: sql`${games.publicVersion} + 1` })
    .where(eq(games.id, game.id));
  await publish(tx, [spectatorTopic(game.spectatorCode)]);
}

import { createHash } from "node:crypto";
import { eq, isNotNull, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { games } from "../../db/schema";
import { findGames, type Game } from "../games/game";
import { publish } from "../hub";
import { publicFacts } from "./public";

export function spectatorTopic(code: string): string {
  return `watch:${code}`;
}

/** For locked games that may have changed away from the table. */
export async function showToSpectators(tx: Db, gameIds: string[]): Promise<void> {
  const isWatched = sql`${games.id} = any(${sql.param(gameIds)}) and ${isNotNull(games.spectatorCode)}`;
  for (const game of await findGames(tx, isWatched)) {
    const shown = shownToSpectators(game, false);
    if (!shown || !game.spectatorCode) continue;
    await tx.update(games).set(shown).where(eq(games.id, game.id));
    await publish(tx, [spectatorTopic(game.spectatorCode)]);
  }
}

/**
 * The spectators' next version. Null while the link is off, or their view is as it was: a push or a new version alone
 * would give away a secret answer.
 */
export function shownToSpectators(
  game: Game,
  isTableNew: boolean,
): Pick<Game, "publicDigest" | "publicVersion"> | null {
  if (!game.spectatorCode) return null;
  const publicDigest = createHash("sha256")
    .update(JSON.stringify(publicFacts(game, "en")))
    .digest("base64url");
  return publicDigest !== game.publicDigest || isTableNew
    ? { publicDigest, publicVersion: game.publicVersion + 1 }
    : null;
}

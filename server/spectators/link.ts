import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { games } from "../../db/schema";
import { findGames, type Game, lockGame, people, type Seat, seatOf } from "../games/game";
import { showToAll, updateGame } from "../games/seats";
import { publish } from "../hub";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { spectatorTopic } from "./show";

/** Letters and digits only, like an invite code, so that no chat app cuts a link short. */
const CODE = /^[0-9a-f]{32}$/;

/** A game's link, as its players know it. */
export interface SpectatorLinkView {
  code: string | null;
  canChange: boolean;
}

export function viewSpectatorLink(game: Game, own: Seat): SpectatorLinkView {
  return { code: game.spectatorCode, canChange: keeperOf(game) === own };
}

/** The host. A game that is over can outlive their account, and somebody must still be able to turn its link off. */
function keeperOf(game: Game): Seat | undefined {
  const remaining = people(game.seats);
  return remaining.find(({ isHost }) => isHost) ?? remaining[0];
}

/** Returns the game's id. */
export function setSpectatorLink(services: Services, userId: string, gameId: string, on: boolean): Promise<string> {
  return services.transaction(async (tx) => {
    const game = await lockGame(tx, gameId);
    if (seatOf(game, userId) !== keeperOf(game)) throw new Refusal("notHost");
    if (on === (game.spectatorCode !== null)) return gameId;
    await updateGame(tx, game, { spectatorCode: on ? randomBytes(16).toString("hex") : null, publicDigest: null });
    // Its subscriptions find that the code leads nowhere, and end.
    if (game.spectatorCode) await publish(tx, [spectatorTopic(game.spectatorCode)]);
    await showToAll(tx, [gameId]);
    return gameId;
  });
}

/** A link dies with the last of its game's people, as nobody is left who could turn it off. */
export async function loadWatchedGame(db: Db, code: string): Promise<Game> {
  const [game] = CODE.test(code) ? await findGames(db, eq(games.spectatorCode, code), { snapshot: true }) : [];
  if (!game || !keeperOf(game)) throw new Refusal("noSuchSpectatorLink", "code");
  return game;
}

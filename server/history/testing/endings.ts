import { finish } from "../../games/finish";
import { lockGame } from "../../games/game";
import { markCancelled } from "../../games/seats";
import { endWaits } from "../../games/waits";
import { startedGame } from "../../testing/games";
import type { Site } from "../../testing/site";
import type { Visitor } from "../../testing/visitor";

export const idOf = async (player: Visitor): Promise<string> => (await player.get("{ me { id } }")).id;

/** Ends a running game with a chosen result and time, by the functions that a last move and a vote call. */
export async function end(site: Site, id: string, winner: Visitor | "bot" | "nobody" | "cancelled", at = new Date()) {
  const ownerId = typeof winner === "string" ? null : await idOf(winner);
  await site.server.services.transaction(async (tx) => {
    const game = await lockGame(tx, id);
    if (winner === "cancelled") return markCancelled(tx, game, at);
    await finish(tx, game, winner === "nobody" ? null : game.seats.find((seat) => seat.ownerId === ownerId).index, at);
    await endWaits(tx, game);
  });
  return id;
}

export async function played(site: Site, players: Visitor[], winner: Parameters<typeof end>[2], more = {}) {
  const { bots = 0, at = Date.now() } = more as { bots?: number; at?: string | number };
  return end(site, await startedGame(players, bots), winner, new Date(at));
}

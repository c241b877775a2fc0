import { follow } from "../follow";
import { type Notice, topics } from "../hub";
import { inGame } from "./blame";
import { loadGame, seatOf } from "./game";
import type { Moved } from "./moved";
import { type GameView, type Viewing, viewMoved } from "./view";

/** The current view, and then each newer one. Access is checked again every time. */
export function followGame(viewing: Viewing, userId: string, gameId: string): Promise<AsyncIterable<GameView>> {
  // Not the view itself, which would keep a whole game in memory for each idle subscriber.
  let sent: Pick<GameView, "version" | "status" | "logLength"> | undefined;

  async function latest(notice: Notice): Promise<Moved> {
    const { moved } = notice;
    if (moved?.game.id === gameId && sent && seatOf(moved.game, userId).version > sent.version) return moved;
    return { game: await notice.once(gameId, () => loadGame(viewing.services.db, gameId)), record: null };
  }

  return follow(viewing.services, topics.view(gameId, userId), async (notice) => {
    const moved = await latest(notice);
    // The end of a game shows its secrets, so the lines that were sent then read differently.
    const linesSent = sent?.status === moved.game.status ? sent.logLength : 0;
    const view = await inGame(gameId, () => viewMoved(viewing, userId, moved, linesSent));
    if (sent && view.version <= sent.version) return [];
    sent = { version: view.version, status: view.status, logLength: view.logLength };
    return [view];
  });
}

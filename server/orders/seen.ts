import { lockGame, seatOf } from "../games/game";
import { createLoaders } from "../games/loaders";
import { logLengthFor } from "../games/log";
import { updateSeat } from "../games/seats";
import { publish, topics } from "../hub";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { unseen } from "./recap";

/** Moves a seat's mark on to `upTo` lines of its log, or to the end. It never moves back. */
export async function markSeen(
  services: Services,
  userId: string,
  gameId: string,
  upTo?: number | null,
): Promise<void> {
  if (upTo && upTo < 0) throw new Refusal("badLineCount", "upTo");
  await services.transaction(async (tx) => {
    const game = await lockGame(tx, gameId);
    const seat = seatOf(game, userId);
    const seenLines = Math.min(upTo ?? Infinity, logLengthFor(game, seat));
    if (seenLines <= seat.seenLines) return;
    // The view changes only if it had a recap.
    const { lines } = await unseen(createLoaders(tx), await services.cardSets.get(tx, game.cardSetId), game, seat);
    await updateSeat(tx, seat, { seenLines, version: seat.version + Math.min(lines.length, 1) });
    if (lines.length > 0) await publish(tx, [topics.view(gameId, userId)]);
  });
}

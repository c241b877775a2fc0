import type { Db } from "../../db";
import { type Game, lockGame, type Wait } from "../games/game";
import { expireWait } from "../games/play";
import { showToAll } from "../games/seats";
import { publish, topics } from "../hub";
import { announce } from "../notifications/announce";
import type { Services } from "../services";
import { lastUp } from "../work/uptime";
import type { Handler } from "../work/worker";
import { handToBot } from "./cover";
import { closeProposal, storeProposal } from "./proposals";
import { storeWaits } from "./store";
import { seatAt, warningTime } from "./timer";

/** The work is only an alarm. What is due is read under the game's lock, so it happens once, and never after a move. */
export const fireDeadline: Handler = (services, { gameId, subject }) =>
  services.transaction(async (tx) => {
    if (gameId === null) throw new Error("A deadline names no game.");
    const game = await lockGame(tx, gameId);
    if (game.status !== "PLAYING") return undefined;
    const now = services.now();
    const until = await lastUp(tx, game, now);
    const wait = game.waits.find(({ id }) => id === subject);
    if (wait?.dueAt) await (wait.dueAt <= until ? timeOut(services, tx, game, wait) : warn(tx, game, wait, until, now));
    else if (game.proposal?.id === subject) {
      if (game.proposal.closesAt > until.getTime()) await storeProposal(tx, game, game.proposal, now);
      else {
        await closeProposal(tx, game, game.proposal, now);
        await showToAll(tx, [gameId]);
      }
    }
    return undefined;
  });

async function warn(tx: Db, game: Game, wait: Wait, until: Date, now: Date): Promise<void> {
  const time = warningTime(game, wait);
  const isLow = time !== null && time <= until;
  await storeWaits(tx, game, [{ ...wait, isWarned: wait.isWarned || isLow }], [], now);
  const { seat, id: waitId, isPrivate } = wait;
  if (isLow) await announce(tx, game, [{ kind: "TIME_LOW", seat, waitId, isPrivate }], now);
}

async function timeOut(services: Services, tx: Db, game: Game, wait: Wait): Promise<void> {
  const seat = seatAt(game, wait);
  if (!wait.isPrivate) {
    await handToBot(services, tx, game, seat, "timeout");
    return showToAll(tx, [game.id]);
  }
  // The wait ends here, so that if the game asks something else of a player who is away, they are told of it.
  await storeWaits(tx, game, [], [wait], services.now());
  if (seat.ownerId) await publish(tx, [topics.inbox(seat.ownerId)]);
  const hasMissed = await expireWait(
    services,
    tx,
    { ...game, waits: game.waits.filter((each) => each !== wait) },
    seat,
  );
  if (hasMissed) await announce(tx, game, [{ kind: "MOMENT_MISSED", seat: seat.index }], services.now());
}

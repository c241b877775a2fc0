import type { Db } from "../../db";
import { stopBots } from "../bots/schedule";
import type { Game } from "../games/game";
import { resettle } from "../games/play";
import { updateGame } from "../games/seats";
import { announce } from "../notifications/announce";
import type { Services } from "../services";
import { lastUp } from "../work/uptime";
import { storeWaits } from "./store";
import { atTable, checkNotResigned } from "./table";
import { started, stopped, withTime } from "./timer";

export async function pause(tx: Db, game: Game, now: Date): Promise<void> {
  const until = await lastUp(tx, game, now);
  const standing = game.waits.map((wait) => stopped(game, wait, until));
  await updateGame(tx, game, { pausedAt: now });
  await storeWaits(tx, game, standing, [], now);
  await stopBots(tx, game);
}

export function resumeGame(services: Services, userId: string, gameId: string): Promise<string> {
  return atTable(services, userId, gameId, async (tx, paused, own) => {
    checkNotResigned(own);
    if (!paused.pausedAt) return;
    const now = services.now();
    const game = { ...paused, pausedAt: null };
    const running = game.waits.map((wait) => started(game, withTime(wait, wait.leftMs), now));
    await updateGame(tx, game, { pausedAt: null });
    await storeWaits(tx, game, running, [], now);
    await announce(tx, game, [{ kind: "GAME_RESUMED", by: own.index }], now);
    await resettle(services, tx, game);
  });
}

import { type Db, isDeadlock } from "../../db";
import { announce } from "../notifications/announce";
import type { Services } from "../services";
import { queueWebhook } from "../webhooks/queue";
import { lastUp, upUntil } from "../work/uptime";
import { type Advance, advance } from "./advance";
import { finish } from "./finish";
import { type Game, loadGame, lockGame, type Reading } from "./game";
import type { Moved, Moves } from "./moved";
import type { Progress } from "./progress";
import { writeAdvance } from "./writes";

/** What a move makes of a game, or null for nothing. It may run twice, and must write nothing. */
export type Step = (db: Db, game: Game) => Promise<Progress | null>;

/**
 * Makes a move on a game that was read with no lock, and resolves once that is committed. Most take one statement.
 * If the game has changed since, or there is more to store, the move is made under the game's lock.
 */
export async function move(services: Services, reading: Reading, step: Step): Promise<Moved> {
  const { db, hub } = services;
  const { game, heartbeatAt, hasWebhook } = reading;
  const progress = await step(db, game);
  if (!progress) return { game, record: null };
  if (progress.state.phase !== "over" && !hasWebhook) {
    const now = services.now();
    const moved = advance(game, progress, { now, until: upUntil(heartbeatAt, game, now) });
    if (await store(db, game, moved, hub.moves).catch(falseIfDeadlock)) return moved;
  }
  return services.transaction(async (tx) => {
    const locked = await lockGame(tx, game.id);
    const again = await step(tx, locked);
    return again ? commit(tx, locked, again, services.now(), hub.moves) : { game: locked, record: null };
  });
}

/**
 * Stores a locked game's progress with all that follows from it. The game must be as it is stored. Give `moves` only
 * if the transaction changes nothing else.
 */
export async function commit(tx: Db, locked: Game, progress: Progress, now: Date, moves?: Moves): Promise<Moved> {
  const { phase, winner } = progress.state;
  if (phase === "over") await finish(tx, locked, winner, now);
  const game = phase === "over" ? await loadGame(tx, locked.id) : locked;
  const moved = advance(game, progress, { now, until: await lastUp(tx, game, now) });
  if (!(await store(tx, game, moved, moves))) throw new Error(`Game ${game.id} has changed since it was read.`);
  await queueWebhook(tx, game, moved.news, now);
  if (phase === "over") await announce(tx, game, [{ kind: "GAME_OVER" }], now);
  return moved;
}

function store(db: Db, before: Game, moved: Advance, moves: Moves | undefined): Promise<boolean> {
  const { game, record, topics } = moved;
  return writeAdvance(db, before, moved, moves ? [moves.expect({ game, record }), ...topics] : topics);
}

function falseIfDeadlock(error: unknown): false {
  if (isDeadlock(error)) return false;
  throw error;
}

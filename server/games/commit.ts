import { createHash } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { games, type InputSource, inputs, records, seats, snapshots } from "../../db/schema";
import {
  type CardSet,
  type GameState,
  type Input,
  isPrivateWait,
  prompts,
  RECORD_FORMAT,
  type RecordEntry,
  viewFor,
} from "../../rules";
import { publish, topics } from "../hub";
import { type Game, people } from "./game";
import { updateSeat } from "./seats";
import { scheduleBots, updateWaits } from "./waits";

/** How far the rules ran on from the stored snapshot. */
export interface Progress {
  set: CardSet;
  state: GameState;
  inputs: (Input & { source: InputSource })[];
  entries: RecordEntry[];
}

/** Stores a locked game's progress with all that follows from it. */
export async function commit(tx: Db, game: Game, progress: Progress, now: Date): Promise<void> {
  const { set, state, entries } = progress;
  const logLength = game.logLength + entries.filter(({ kind }) => kind === "event").length;
  const open = prompts(set, state);

  await append(tx, game, progress, logLength, now);
  if (logLength !== game.logLength) {
    await tx.update(games).set({ round: state.round, logLength }).where(eq(games.id, game.id));
  }
  if (state.phase === "over") await finish(tx, game, state.winner, now);
  const inboxes = await updateWaits(tx, game, open, isPrivateWait(state), now);
  await scheduleBots(tx, game, open, now);
  await publish(tx, [...(await raiseVersions(tx, game, progress, logLength)), ...inboxes]);
}

async function append(tx: Db, game: Game, progress: Progress, logEnd: number, createdAt: Date): Promise<void> {
  const { state, entries } = progress;
  const { inputCount, recordCount } = game.snapshot ?? { inputCount: 0, recordCount: 0 };
  const gameId = game.id;
  const snapshot = {
    format: state.format,
    state,
    inputCount: inputCount + progress.inputs.length,
    recordCount: recordCount + (entries.length > 0 ? 1 : 0),
  };
  if (game.snapshot) await tx.update(snapshots).set(snapshot).where(eq(snapshots.gameId, gameId));
  else await tx.insert(snapshots).values({ gameId, ...snapshot });

  const rows = progress.inputs.map((input, at) => ({
    ...input,
    optionIds: [...input.optionIds],
    gameId,
    position: inputCount + at,
    createdAt,
  }));
  if (rows.length > 0) await tx.insert(inputs).values(rows);
  if (entries.length === 0) return;
  await tx.insert(records).values({
    gameId,
    position: recordCount,
    format: RECORD_FORMAT,
    entries,
    hasTable: entries.some(({ kind }) => kind === "table"),
    logStart: game.logLength,
    logEnd,
    createdAt,
  });
}

async function finish(tx: Db, game: Game, winner: number | null, now: Date): Promise<void> {
  await tx.update(games).set({ status: "FINISHED", endedAt: now }).where(eq(games.id, game.id));
  await tx.update(seats).set({ outcome: "LOST" }).where(eq(seats.gameId, game.id));
  const won = game.seats.find(({ index }) => index === winner);
  if (won) await updateSeat(tx, won, { outcome: "WON" });
}

/** Only for the seats whose view changed: a push or a new version alone would give away a secret answer. */
async function raiseVersions(tx: Db, game: Game, { set, state }: Progress, logLength: number): Promise<string[]> {
  const changed: string[] = [];
  for (const seat of people(game.seats)) {
    const { table, prompt, waitingOn } = viewFor(set, state, seat.index);
    const viewDigest = createHash("sha256")
      .update(JSON.stringify([table, prompt, waitingOn, logLength]))
      .digest("base64url");
    if (viewDigest === seat.viewDigest) continue;
    await updateSeat(tx, seat, { viewDigest, version: seat.version + 1 });
    changed.push(topics.view(game.id, seat.ownerId));
  }
  return changed;
}

import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { eq, sql } from "drizzle-orm";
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
import { roundStartsIn } from "../../rules/record/moments";
import { publish, topics } from "../hub";
import { announce } from "../notifications/announce";
import { ordersOf, type SeatOrders } from "../orders/seat-orders";
import { showPlayToSpectators } from "../spectators/show";
import { finish } from "./finish";
import { type Game, people, type Seat } from "./game";
import { isSeat } from "./seats";
import { scheduleBots, updateWaits } from "./waits";

/** How far the rules ran on from the stored snapshot. */
export interface Progress {
  set: CardSet;
  state: GameState;
  inputs: (Input & { source: InputSource })[];
  entries: RecordEntry[];
  /** By seat, each plan as it now stands. */
  plans: SeatOrders["plan"][];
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
  if (state.phase === "over") await announce(tx, game, [{ kind: "GAME_OVER" }], now);
  await publish(tx, [...(await updateSeats(tx, game, progress, logLength)), ...inboxes]);
  await showPlayToSpectators(tx, game, entries);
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
    roundStarts: roundStartsIn(entries, game.logLength),
    logStart: game.logLength,
    logEnd,
    noteStarts: game.seats.map(({ noteCount }) => noteCount),
    noteEnds: game.seats.map((seat) => noteCountAfter(seat, entries)),
  });
}

function noteCountAfter({ index, noteCount }: Seat, entries: RecordEntry[]): number {
  return noteCount + entries.filter((entry) => entry.kind === "note" && entry.seat === index).length;
}

/** Raises a version only where the view changed: a push or a new version alone would give away a secret answer. */
async function updateSeats(tx: Db, game: Game, progress: Progress, logLength: number): Promise<string[]> {
  const changed: string[] = [];
  for (const seat of people(game.seats)) {
    const noteCount = noteCountAfter(seat, progress.entries);
    const plan = progress.plans[seat.index] ?? null;
    const { table, prompt, waitingOn } = viewFor(progress.set, progress.state, seat.index);
    const viewDigest = createHash("sha256")
      .update(JSON.stringify([table, prompt, waitingOn, logLength, noteCount, { ...ordersOf(seat), plan }]))
      .digest("base64url");
    if (viewDigest === seat.viewDigest) continue;
    const hasMoved = progress.inputs.some((input) => input.seat === seat.index && input.source === "person");
    await tx
      .update(seats)
      .set({
        viewDigest,
        version: sql`${seats.version} + 1`,
        noteCount,
        ...(seat.orders && !isDeepStrictEqual(plan, seat.orders.plan) && { orders: { ...seat.orders, plan } }),
        // Whoever moves is at the table, and sees what comes of it.
        ...(hasMoved && { seenLines: logLength + noteCount }),
      })
      .where(isSeat(seat));
    changed.push(topics.view(game.id, seat.ownerId));
  }
  return changed;
}

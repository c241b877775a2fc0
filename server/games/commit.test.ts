import { eq } from "drizzle-orm";
import { beforeAll, describe, expect, test, vi } from "vitest";
import * as tables from "../../db/schema";
import { postgresUrl } from "../../db/testing/database";
import { prompts } from "../../rules";
import { shortSet } from "../../rules/testing/short-set";
import { timedGame } from "../clocks/testing/table";
import { idOf } from "../history/testing/endings";
import { turnOn } from "../spectators/testing/watch";
import { glance, keenAnswer } from "../testing/games";
import { siteForFile } from "../testing/site";
import type { Visitor } from "../testing/visitor";
import { move } from "./commit";
import { type Game, loadGame, lockGame, readGame, stateOf } from "./game";
import { act, answer } from "./play";
import { updateGame } from "./seats";

const site = siteForFile({ config: { rateLimits: "off" } });
let players: Visitor[];
beforeAll(async () => {
  players = await site.people("Ana", "Bo");
});

const inOrder = (game: Game) => ({ ...game, waits: game.waits.toSorted((a, b) => a.seat - b.seat) });

/** All that a move may write. */
async function rowsOf(id: string) {
  const { snapshots, inputs, records, seats, waits, notifications, dueWork } = tables;
  const all = [snapshots, inputs, records, seats, waits, notifications, dueWork];
  return Promise.all(all.map((table) => site.db.select().from(table).where(eq(table.gameId, id))));
}

/** A step that gives a seat's safe answer to the prompt that it has in `game`. */
function answering(game: Game, seat: number) {
  const { id, defaultIds } = prompts(shortSet, stateOf(game.snapshot)).find((prompt) => prompt.seat === seat)!;
  const input = { seat, promptId: id, optionIds: defaultIds };
  return vi.fn((db, now: Game) => answer(site.server.services, db, now, now.seats[seat], input));
}

test("each move gives the game just as it is stored, and only the last needs a transaction", async () => {
  const id = await timedGame(players, "DAY");
  await turnOn(players[0], id);
  const transaction = vi.fn(site.server.services.transaction);
  const services = { ...site.server.services, transaction };
  const userIds = await Promise.all(players.map(idOf));
  for (let game = await loadGame(site.db, id); game.status === "PLAYING"; ) {
    const [{ seat }] = game.waits;
    const moved = await act(services, userIds[seat], keenAnswer(id, (await glance(players[seat], id)).prompt));
    game = await loadGame(site.db, id);
    expect(inOrder(moved.game)).toEqual(inOrder(game));
    const rows = await site.db.select().from(tables.records).where(eq(tables.records.gameId, id));
    if (moved.record) expect(rows.find(({ position }) => position === moved.record.position)).toEqual(moved.record);
  }
  expect(transaction).toHaveBeenCalledOnce();
});

test("a move on a game that another move has changed since is made again on the later one", async () => {
  const { services } = site.server;
  const reading = await readGame(site.db, await timedGame(players, "DAY"));
  await move(services, reading, answering(reading.game, 0));
  const late = answering(reading.game, 1);
  const { game } = await move(services, reading, late);
  expect(late).toHaveBeenCalledTimes(2);
  expect(game.snapshot.inputCount).toBe(2);
  expect(inOrder(game)).toEqual(inOrder(await loadGame(site.db, game.id)));
});

test("a move that a pause has overtaken stores nothing, however many rows it would have changed", async () => {
  const { services } = site.server;
  const id = await timedGame(players, "DAY");
  for (let round = 0; round < 12; round++) {
    const reading = await readGame(site.db, id);
    const step = answering(reading.game, reading.game.waits[0].seat);
    await services.transaction(async (tx) => updateGame(tx, await lockGame(tx, id), { pausedAt: new Date() }));
    const before = await rowsOf(id);
    await move(services, reading, step);
    expect(await rowsOf(id)).toEqual(before);
    await services.transaction(async (tx) => updateGame(tx, await lockGame(tx, id), { pausedAt: null }));
    await move(services, reading, step);
    expect(await rowsOf(id)).not.toEqual(before);
  }
});

describe.runIf(postgresUrl)("on Postgres", () => {
  test("a move that has to wait for a game's lock sees what its holder did", async () => {
    const { services } = site.server;
    const id = await timedGame(players, "DAY");
    const [reading, before] = [await readGame(site.db, id), await rowsOf(id)];
    const waiters = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    let moving: Promise<unknown> | undefined;
    await services.transaction(async (tx) => {
      await updateGame(tx, await lockGame(tx, id), { pausedAt: new Date() });
      moving = move(services, reading, answering(reading.game, 0));
      await expect.poll(async () => (await site.db.execute(waiters)).rows, { timeout: 30_000 }).toHaveLength(1);
    });
    await moving;
    expect(await rowsOf(id)).toEqual(before);
  });
});

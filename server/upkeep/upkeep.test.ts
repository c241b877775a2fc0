import { eq } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import * as tables from "../../db/schema";
import { documentFor } from "../access/testing/documents";
import { DAY, HOUR } from "../clocks/limits";
import { loadGame } from "../games/game";
import { createLoaders } from "../games/loaders";
import { idOf } from "../history/testing/endings";
import { unseen } from "../orders/recap";
import { asSuggested, FILE, offerTo } from "../orders/testing/orders";
import { replayOf } from "../replay/testing/replays";
import { turnOn, WATCHED } from "../spectators/testing/watch";
import { TestClock, workDone } from "../testing/clock";
import { ACT, glance, move, openGame, playUntil, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { refusalOf, type Visitor } from "../testing/visitor";
import { PACK_AFTER_MS, startUpkeep, type Upkeep } from "./upkeep";

const { accountLinks, archives, inputs, invitations, notifications, presences, records, snapshots } = tables;
const clock = new TestClock();
const site = siteForFile({ now: clock.now, config: { rateLimits: "off" } });
let ana: Visitor;
let bo: Visitor;
let cy: Visitor;
let upkeep: Upkeep;
let ahead = 0;
beforeAll(async () => {
  [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
  upkeep = startUpkeep({ ...site.server.services, now: () => new Date(clock.now().getTime() + ahead) });
});
afterAll(() => upkeep.stop());

/** The site's own clock stands still, so that no reply differs by its time alone. */
async function upkeepAfter(ms: number) {
  ahead = ms;
  await upkeep.run();
}

const does = (player, field, id) => player.get(`mutation($id: ID!) { ${field}(gameId: $id) { id } }`, { id });
const rowsOf = (id) =>
  Promise.all([snapshots, inputs, records, archives].map((table) => site.db.$count(table, eq(table.gameId, id))));

async function cancelledGame() {
  const id = await startedGame([ana, bo]);
  for (const player of [ana, bo]) await does(player, "resign", id);
  await workDone(site.server.services);
  return id;
}

test("a finished game is packed after a day, and reads just as it did", async () => {
  // Bo has a plan, and so lines of his own, and a bot plays for Cy.
  const id = await startedGame([ana, bo, cy]);
  const code = await turnOn(ana, id);
  await does(cy, "coverMe", id);
  const first = await move(ana, id);
  await workDone(site.server.services);
  while (!(await offerTo(bo, id))) {
    await move((await glance(bo, id)).prompt ? bo : ana, id);
    await workDone(site.server.services);
  }
  await bo.get(FILE, asSuggested(id, await offerTo(bo, id)));
  await playUntil([ana, bo], id);
  await workDone(site.server.services);

  async function recapsFromEachLine() {
    const { db, cardSets } = site.server.services;
    const game = await loadGame(db, id);
    const set = await cardSets.get(db, game.cardSetId);
    const marks = Array.from({ length: game.logLength / 7 }, (_, at) => ({ ...game.seats[2], seenLines: at * 7 }));
    return Promise.all(marks.map((seat) => unseen(createLoaders(db), set, game, seat)));
  }
  const read = async () => ({
    games: await Promise.all([bo, cy].map((player) => player.get(documentFor("game"), { id }))),
    watched: await cy.get(WATCHED, { code }),
    replay: await replayOf(bo, { id }),
    exported: await bo.get("query($id: ID!) { gameExport(gameId: $id) }", { id }),
    recaps: await recapsFromEachLine(),
    repeated: await ana.get(ACT, { input: first }),
    refused: refusalOf(await ana.send(ACT, { input: { ...first, optionIds: [] } })),
  });
  const [before, rows] = [await read(), await rowsOf(id)];
  expect(before.games[0]).toMatchObject({ status: "FINISHED", seed: site.seed });

  await upkeepAfter(PACK_AFTER_MS - HOUR);
  expect(await rowsOf(id)).toEqual(rows);
  await upkeepAfter(PACK_AFTER_MS + HOUR);
  const [, , recordRows] = await rowsOf(id);
  expect(await rowsOf(id)).toEqual([0, 0, recordRows, 1]);
  expect(recordRows).toBeLessThanOrEqual(before.games[0].round + 2);
  expect(await read()).toEqual(before);
});

test("cancelled games are packed and keep their secrets, a running one is left, and a damaged one stops nothing", async () => {
  const damaged = await cancelledGame();
  await site.db.update(snapshots).set({ state: {} }).where(eq(snapshots.gameId, damaged));
  await clock.pass(site.server.services, 1000);
  const [cancelled, running, lobby] = [await cancelledGame(), await startedGame([ana, bo]), await openGame([ana, bo])];
  await does(ana, "cancelGame", lobby.id);
  const look = () => ana.get(documentFor("game"), { id: cancelled });
  const [seen, ofDamaged, ofRunning] = [await look(), await rowsOf(damaged), await rowsOf(running)];

  await upkeepAfter(2 * DAY);
  await upkeepAfter(2 * DAY);
  expect(site.errors.splice(0)).toEqual([expect.stringContaining(damaged)]);
  expect(await rowsOf(cancelled)).toEqual([0, 0, 1, 1]);
  expect(await look()).toEqual({ ...seen, seed: null });
  expect([await rowsOf(damaged), await rowsOf(running)]).toEqual([ofDamaged, ofRunning]);
  expect((await loadGame(site.db, lobby.id)).isPacked).toBe(true);
  expect((await glance(ana, running)).prompt).not.toBeNull();
});

test("rows that have stopped counting are pruned, and no others", async () => {
  const dee = await site.person("Dee");
  const [userId, now] = [await idOf(dee), clock.now()];
  const [gameId, lobby] = [await startedGame([ana, dee]), await openGame([ana, bo])];
  await site.db.insert(notifications).values({ userId, gameId, kind: "MOMENT_MISSED", createdAt: now });
  await site.db.insert(presences).values({ userId, gameId, isHere: true, at: now });
  const expiresAt = new Date(now.getTime() + DAY);
  await site.db.insert(accountLinks).values({ userId, tokenHash: "hash", purpose: "signIn", expiresAt });
  await site.db.insert(invitations).values([lobby.code, "renewed"].map((inviteCode) => ({ userId, inviteCode })));
  const counts = () =>
    Promise.all(
      [notifications, presences, accountLinks, invitations].map((table) =>
        site.db.$count(table, eq(table.userId, userId)),
      ),
    );

  await upkeepAfter(HOUR);
  expect(await counts()).toEqual([3, 1, 1, 1]);
  await upkeepAfter(31 * DAY);
  // The start of the game and her turn belong to a wait.
  expect(await counts()).toEqual([2, 0, 0, 1]);
});

import { eq } from "drizzle-orm";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { dueWork, inputs } from "../../db/schema";
import { createGame, viewFor } from "../../rules";
import { chooseOptions, seededRandom } from "../../rules/bots";
import { shortSet } from "../../rules/testing/short-set";
import { topics } from "../hub";
import { look, move, openGame, playUntil } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, type Visitor } from "../testing/visitor";
import { LEASE_MS } from "../work/queue";
import { SEARCH_THREADS } from "./search-pool";

let time = Date.UTC(2030, 0, 1);
const site = siteForFile({ now: () => new Date(time) });
let ana: Visitor;
beforeAll(async () => {
  ana = await site.person("Ana");
});
afterEach(() => vi.restoreAllMocks());

const against = async (botLevel) => (await openGame([ana], { bots: 1, botLevel, start: true })).id;
const workOf = (id) => site.db.select().from(dueWork).where(eq(dueWork.gameId, id));
const botHasMoved = (id) => eventually(async () => expect((await look(ana, id)).waitingOn).toEqual([{ index: 0 }]));

/** Makes every search last until it is released. */
function holdSearches() {
  const pool = site.server.services.searchPool;
  const { choose } = pool;
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const searches = vi.spyOn(pool, "choose").mockImplementation((search) => held.then(() => choose(search)));
  return { searches, release: release! };
}

test("a thread chooses as the hard bot does, and one failed search does not spoil the next", async () => {
  const view = viewFor(shortSet, createGame(shortSet, { players: 2, seed: site.seed }).state, 1);
  const search = { cardSetId: "short", setData: shortSet.data, view, botSeed: "7".repeat(64) };
  const { choose } = site.server.services.searchPool;
  await expect(choose({ ...search, view: { ...view, prompt: null } })).rejects.toThrow("no prompt");
  expect(await choose(search)).toEqual(chooseOptions(shortSet, view, seededRandom(search.botSeed), "hard"));
});

test("a hard bot's thread is given its seat's view, and neither the state nor the seed", async () => {
  const searches = vi.spyOn(site.server.services.searchPool, "choose");
  await botHasMoved(await against("HARD"));
  const [[search]] = searches.mock.calls;
  expect(Object.keys(search).sort()).toEqual(["botSeed", "cardSetId", "setData", "view"]);
  expect(search.view).toEqual(viewFor(shortSet, createGame(shortSet, { players: 2, seed: site.seed }).state, 1));
  expect(JSON.stringify(search)).not.toContain(site.seed);
});

test("while hard bots think at many tables, people move and quick bots play a whole game", async () => {
  const { searches, release } = holdSearches();
  const slow = [];
  for (let table = 0; table < SEARCH_THREADS + 5; table++) slow.push(await against("HARD"));
  await eventually(() => expect(searches).toHaveBeenCalledTimes(SEARCH_THREADS + 1));

  await move(ana, slow[0]);
  expect((await playUntil([ana], await against("EASY"))).status).toBe("FINISHED");
  expect(searches).toHaveBeenCalledTimes(SEARCH_THREADS + 1);
  release();
  for (const id of slow) await botHasMoved(id);
});

test("a search that outlasts its lease keeps it, and is not begun again", async () => {
  const { searches, release } = holdSearches();
  const id = await against("HARD");
  await eventually(() => expect(searches).toHaveBeenCalled());
  time += 2 * LEASE_MS;
  site.server.services.hub.hear(topics.work);
  await eventually(async () => expect(await workOf(id)).toMatchObject([{ leasedUntil: new Date(time + LEASE_MS) }]));
  release();
  await botHasMoved(id);
  expect(
    searches.mock.calls.filter(([{ view }]) => view.prompt.id === searches.mock.calls[0][0].view.prompt.id),
  ).toHaveLength(1);
});

test("a hard bot that had not moved when the server stopped moves unprompted after the restart", async () => {
  vi.spyOn(site.server.services.searchPool, "choose").mockRejectedValue(new Error("The thread died"));
  const id = await against("HARD");
  await eventually(async () => expect(await workOf(id)).toMatchObject([{ kind: "botSearch", failures: 1 }]));
  expect(site.errors.splice(0)).toHaveLength(1);
  await site.server.close();
  time += LEASE_MS;
  await site.start();
  await botHasMoved(id);
  const answers = await site.db.select().from(inputs).where(eq(inputs.gameId, id));
  expect(answers).toContainEqual(expect.objectContaining({ seat: 1, source: "bot" }));
});

import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { dueWork, snapshots } from "../../db/schema";
import { viewFor } from "../../rules";
import { shortSet } from "../../rules/testing/short-set";
import { topics } from "../hub";
import { look, move, openGame, playUntil, START, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually } from "../testing/visitor";
import { claimWork, FAILURES_TO_PARK, LEASE_MS } from "./queue";
import { GAP_MS } from "./uptime";

const DAY = 86_400_000;
let time = Date.UTC(2030, 0, 1);
const site = siteForFile({ now: () => new Date(time) });

const workOf = (id) => site.db.select().from(dueWork).where(eq(dueWork.gameId, id));
const setFormat = (id, format) => site.db.update(snapshots).set({ format }).where(eq(snapshots.gameId, id));

/** A game whose bot has a prompt and is due to answer it in `delay`, as if the server had not got to it yet. */
async function gameWithBotDue(player, delay) {
  const id = await startedGame([player, await site.person("Bo")]);
  await site.db.execute(`update seats set controller = 'bot' where game_id = '${id}' and index = 1`);
  const [{ state }] = await site.db.select().from(snapshots).where(eq(snapshots.gameId, id));
  const promptId = viewFor(shortSet, state, 1).prompt.id;
  const times = { createdAt: new Date(time), dueAt: new Date(time + delay) };
  await site.db.insert(dueWork).values({ kind: "botTurn", gameId: id, seat: 1, subject: promptId, ...times });
  return id;
}

const botHasMoved = (player, id) =>
  eventually(async () => expect((await look(player, id)).waitingOn).toEqual([{ index: 0 }]));

test("work is leased to one claimant at a time, and is free again when the lease runs out", async () => {
  const ana = await site.person("Ana");
  const ids = [await gameWithBotDue(ana, DAY), await gameWithBotDue(ana, DAY), await gameWithBotDue(ana, DAY)];
  const claimAt = async (offset) => {
    const claims = await Promise.all([1, 2, 3, 4].map(() => claimWork(site.db, "botTurn", new Date(time + offset), 1)));
    return claims
      .flat()
      .map(({ gameId }) => gameId)
      .sort();
  };
  expect(await claimAt(DAY - 1)).toEqual([]);
  expect(await claimAt(DAY)).toEqual(ids.sort());
  expect(await claimAt(DAY + LEASE_MS - 1)).toEqual([]);
  expect(await claimAt(DAY + LEASE_MS)).toEqual(ids);
  await site.db.delete(dueWork);
});

test("after downtime every due time has moved on by it, and a bot then moves unprompted", async () => {
  const ana = await site.person("Ana");
  const id = await gameWithBotDue(ana, 1000);
  await site.server.close();
  time += 3 * DAY;
  await site.start();
  expect(await workOf(id)).toMatchObject([{ dueAt: new Date(time + 1000), leasedUntil: null }]);
  time += 1000;
  await botHasMoved(ana, id);
});

test("a bot's turn that comes up just after a gap is not put off by it", async () => {
  const ana = await site.person("Ana");
  const { id } = await openGame([ana], { bots: 1 });
  time += DAY;
  await ana.get(START, { id });
  await botHasMoved(ana, id);
});

test("a game that throws backs off and is parked, stops no other, and is tried again at the next start", async () => {
  const ana = await site.person("Ana");
  const broken = await gameWithBotDue(ana, 1);
  await setFormat(broken, 0);
  const delays = [];
  for (let failures = 1; failures <= FAILURES_TO_PARK; failures++) {
    const [{ dueAt }] = await workOf(broken);
    delays.push(dueAt.getTime() - time);
    expect(delays.at(-1)).toBeLessThan(GAP_MS);
    time = dueAt.getTime();
    await eventually(async () => {
      site.server.services.hub.hear(topics.work);
      const [work] = await workOf(broken);
      expect(work.parkedAt ? FAILURES_TO_PARK : work.failures).toBe(failures);
    });
  }
  expect(delays).toEqual([1, 1000, 2000, 4000, 8000, 16_000]);

  time += 20_000;
  const sound = await startedGame([ana], 1);
  await playUntil([ana], sound, (game) => game.prompt?.kind === "MOVEMENT");
  await move(ana, sound);
  const logged = site.errors.splice(0).map((line) => JSON.parse(line));
  expect(logged.map(({ gameId }) => gameId)).toEqual(Array(FAILURES_TO_PARK + 1).fill(broken));

  await setFormat(broken, 1);
  await site.restart();
  await botHasMoved(ana, broken);
});

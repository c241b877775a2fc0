import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { beforeAll, expect, test } from "vitest";
import { users } from "../../db/schema";
import { does } from "../clocks/testing/table";
import { deleteAccount, openGame, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { refusalOf, type Visitor } from "../testing/visitor";
import { idOf, played } from "./testing/endings";

const site = siteForFile();
const GROUP = "games members { playerId name isYou wins }";
const PROFILE = `query($playerId: ID!) { profile(playerId: $playerId) {
  player { name } isYou record { games won lost } botRecord { games won lost }
  headToHead { opponent { id name } games wins opponentWins } groups { ${GROUP} }
} }`;

const profileOf = async (owner, viewer = owner) => viewer.get(PROFILE, { playerId: await idOf(owner) });
const scoreOf = ({ games, members }) => `${games}: ${members.map(({ name, wins }) => `${name} ${wins}`).join(", ")}`;
const pairOf = ({ opponent, games, wins, opponentWins }) => `${games}: ${wins}-${opponentWins} ${opponent.name}`;
const groupOf = async (player, id) =>
  (await player.get(`query($id: ID!) { game(id: $id) { groupScore { ${GROUP} } } }`, { id })).groupScore;

let [ana, bo, cy, di] = [] as Visitor[];
const games = {};
beforeAll(async () => {
  [ana, bo, cy, di] = await site.people("Ana", "Bo", "Cy", "Di");
  games.trio = await played(site, [ana, bo, cy], ana);
  await played(site, [cy, ana, bo], cy);
  await played(site, [bo, cy, ana], cy, { bots: 1 });
  await played(site, [ana, bo, cy], "bot", { bots: 2 });
  await played(site, [ana, bo, cy], "cancelled");
  games.pair = await played(site, [ana, bo], bo);
  await played(site, [ana, di], ana);
  await played(site, [ana, di], "nobody");
  games.solo = await played(site, [ana], ana, { bots: 1 });
  await does(ana, "resign", await startedGame([ana], 1));
});

test("the owner sees their record, every opponent, and the groups that played again", async () => {
  const profile = await profileOf(ana);
  expect(profile).toMatchObject({
    isYou: true,
    record: { games: 7, won: 2, lost: 5 },
    botRecord: { games: 2, won: 1, lost: 1 },
  });
  expect(profile.headToHead.map(pairOf)).toEqual(["2: 1-0 Di", "5: 1-1 Bo", "4: 1-2 Cy"]);
  expect(profile.groups.map(scoreOf)).toEqual(["2: Ana 1, Di 0", "4: Cy 2, Ana 1, Bo 0"]);
});

test("an opponent sees the record, and nobody from a game that they were not in", async () => {
  const forCy = await profileOf(ana, cy);
  expect(forCy).toMatchObject({ player: { name: "Ana" }, isYou: false, record: { games: 7 } });
  expect(forCy.headToHead.map(pairOf)).toEqual(["4: 1-2 Cy"]);
  expect(forCy.groups.map(scoreOf)).toEqual(["4: Cy 2, Ana 1, Bo 0"]);
  expect(forCy.groups[0].members.map(({ isYou }) => isYou)).toEqual([true, false, false]);
  const forDi = await profileOf(ana, di);
  expect([...forDi.headToHead.map(pairOf), ...forDi.groups.map(scoreOf)]).toEqual(["2: 1-0 Di", "2: Ana 1, Di 0"]);
});

test("a game shows today's score of exactly its people", async () => {
  expect(scoreOf(await groupOf(bo, games.trio))).toBe("4: Cy 2, Ana 1, Bo 0");
  expect(scoreOf(await groupOf(ana, games.pair))).toBe("1: Bo 1, Ana 0");
  expect(await groupOf(ana, games.solo)).toBeNull();
  expect(await groupOf(bo, await startedGame([bo, cy]))).toBeNull();
});

test("a profile opens to others with the deal, and is otherwise like none at all", async () => {
  const [ed, flo] = await site.people("Ed", "Flo");
  await openGame([ed, flo]);
  const nobodys = await flo.send(PROFILE, { playerId: randomUUID() });
  expect(refusalOf(nobodys).code).toBe("NOT_FOUND");
  for (const playerId of [await idOf(ed), await idOf(ana), "\u0000"]) {
    expect(await flo.send(PROFILE, { playerId })).toEqual(nobodys);
  }
  await startedGame([ed, flo]);
  expect(await profileOf(ed, flo)).toMatchObject({ record: { games: 0 }, headToHead: [], groups: [] });
});

test("a renamed player shows by today's name, and a deleted one by none", async () => {
  const playerId = await idOf(cy);
  await site.db
    .update(users)
    .set({ name: "Robert" })
    .where(eq(users.id, await idOf(bo)));
  await deleteAccount(cy);
  const profile = await profileOf(ana);
  expect(profile.record.games).toBe(7);
  expect(profile.headToHead.map(pairOf)).toEqual(["2: 1-0 Di", "5: 1-1 Robert"]);
  expect(scoreOf(profile.groups[1])).toBe("4: Deleted player 2, Ana 1, Robert 0");
  expect(JSON.stringify(profile)).not.toContain(playerId);
  expect(refusalOf(await ana.send(PROFILE, { playerId })).code).toBe("NOT_FOUND");
});

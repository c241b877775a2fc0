import { beforeAll, expect, test } from "vitest";
import { does } from "../clocks/testing/table";
import { disableAccount } from "../host/disable";
import { TestClock } from "../testing/clock";
import { deleteAccount, JOIN, openGame, playUntil, START, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, refusalOf, Visitor } from "../testing/visitor";
import { FOLLOW, LINK, SET_LINK, spectator, turnOn, WATCHED } from "./testing/watch";

const site = siteForFile({ now: new TestClock().now, config: { publicUrl: "https://anima.example.org" } });
let ana: Visitor;
let bo: Visitor;
let cy: Visitor;
beforeAll(async () => {
  [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
});

const linkFor = (player, id) => player.get(`query($id: ID!) { game(id: $id) { ${LINK} } }`, { id });
const refusalAt = async (code) => refusalOf(await new Visitor(site).send(WATCHED, { code })).code;

test("a game is private until its host turns the link on, which every player is shown at once", async () => {
  const { id, code: invite } = await openGame([ana, bo]);
  const pushes = bo.connect().subscribe(`subscription($id: ID!) { gameChanged(gameId: $id) { ${LINK} } }`, { id });
  await eventually(() => expect(pushes.values).toMatchObject([{ spectatorCode: null, spectatorUrl: null }]));
  for (const guess of [id, invite, "", "0".repeat(32), "\u0000", "' or 1=1 --"]) {
    expect(await refusalAt(guess)).toBe("NOT_FOUND");
  }
  const others = [bo, cy, new Visitor(site)].map((each) => each.send(SET_LINK, { id, on: true }));
  expect((await Promise.all(others)).map((reply) => refusalOf(reply).code)).toEqual([
    "FORBIDDEN",
    "NOT_FOUND",
    "UNAUTHENTICATED",
  ]);

  const code = await turnOn(ana, id);
  const shown = { spectatorCode: code, spectatorUrl: `https://anima.example.org/watch/${code}` };
  await eventually(() => expect(pushes.values[1]).toMatchObject({ ...shown, canSetSpectatorLink: false }));
  const before = await linkFor(ana, id);
  expect(await ana.get(SET_LINK, { id, on: true })).toEqual(before);
  expect(refusalOf(await bo.send(SET_LINK, { id, on: false })).code).toBe("FORBIDDEN");
  expect(refusalOf(await cy.send(JOIN, { code })).code).toBe("NOT_FOUND");
  expect(refusalOf(await cy.send("query($id: ID!) { game(id: $id) { id } }", { id })).code).toBe("NOT_FOUND");
});

test("off kills the link and ends its subscriptions, and on again makes a different one", async () => {
  const id = await startedGame([ana, bo]);
  const { code, pushes } = await spectator(site, ana, id);
  expect((await ana.get(SET_LINK, { id, on: false })).spectatorCode).toBeNull();
  const next = await turnOn(ana, id);
  await eventually(() => expect(pushes.ended).toBe(true));
  expect([refusalOf(pushes).code, pushes.values.length]).toEqual(["NOT_FOUND", 1]);
  expect(next).not.toBe(code);
  expect(await refusalAt(code)).toBe("NOT_FOUND");
  expect(refusalOf(await new Visitor(site).connect().run(FOLLOW, { code })).code).toBe("NOT_FOUND");
  expect((await new Visitor(site).get(WATCHED, { code: next })).status).toBe("PLAYING");
});

test("a spectator follows the lobby, the deal, a pause, a cover and a cancellation", async () => {
  const { id, code: invite } = await openGame([ana], { seats: 3 });
  const { look, visitor } = await spectator(site, ana, id);
  const lobby = await look();
  expect(lobby).toMatchObject({ status: "OPEN", table: null, log: { nodes: [] }, seats: [{ name: "Ana" }] });
  await does(ana, "renewInvite", id);
  expect(await look()).toEqual(lobby);
  expect(refusalOf(await bo.send(JOIN, { code: invite })).code).toBe("NOT_FOUND");

  await bo.get(JOIN, { code: (await ana.get("query($id: ID!) { game(id: $id) { inviteCode } }", { id })).inviteCode });
  expect((await look()).seats).toMatchObject([{ name: "Ana" }, { name: "Bo" }]);
  await ana.get(START, { id });
  const dealt = await look();
  expect(dealt).toMatchObject({ status: "PLAYING", seatCount: 2, waitingOn: [{ index: 0 }, { index: 1 }] });
  const set = await visitor.get("query($id: ID) { cardSet(id: $id) { name } }", { id: dealt.cardSetId });
  expect(set.name).toBe("A Day on the Farm");

  async function agreeTo(kind) {
    const before = await look();
    const { proposal } = await does(ana, "propose", id, `kind: ${kind}`);
    expect(await look()).toEqual(before);
    await does(bo, "vote", id, `proposalId: "${proposal.id}" agree: true`);
  }
  await agreeTo("PAUSE");
  expect((await look()).isPaused).toBe(true);
  await does(bo, "coverMe", id);
  expect((await look()).seats[1]).toMatchObject({ isBot: true, cover: "ASKED" });
  await does(bo, "takeSeatBack", id);
  await does(bo, "resumeGame", id);
  expect((await look()).isPaused).toBe(false);
  await agreeTo("CANCEL");
  expect(await look()).toMatchObject({ status: "CANCELLED", waitingOn: [], table: dealt.table });
});

test("a player who opens the link sees what anyone does, and is told that they have a seat", async () => {
  const id = await startedGame([ana, bo]);
  const { code, look } = await spectator(site, ana, id);
  expect(await bo.get(WATCHED, { code })).toEqual({ ...(await look()), isPlayer: true });
  expect(await cy.get(WATCHED, { code })).toEqual(await look());
});

test("a finished game's link outlives its host, in the care of the next person, and dies with the last", async () => {
  const [di, ed] = await site.people("Di", "Ed");
  const id = await startedGame([di, ed]);
  await playUntil([di, ed], id);
  const first = await spectator(site, di, id);
  await deleteAccount(di);
  expect(JSON.stringify(await first.look())).toContain("Deleted player 1");
  expect(await ed.get(SET_LINK, { id, on: false })).toMatchObject({ spectatorCode: null, canSetSpectatorLink: true });

  const { code, pushes } = await spectator(site, ed, id);
  await deleteAccount(ed);
  await eventually(() => expect(pushes.ended).toBe(true));
  expect(await refusalAt(code)).toBe("NOT_FOUND");
});

test("the link of a game that is over can still be turned off once its host is disabled", async () => {
  const [di, ed] = await site.people("Di", "Ed");
  const id = await startedGame([di, ed]);
  for (const player of [di, ed]) await does(player, "resign", id);
  const { code } = await spectator(site, di, id);
  await disableAccount(site.server.services, di.email);
  await ed.get(SET_LINK, { id, on: false });
  expect(await refusalAt(code)).toBe("NOT_FOUND");
});

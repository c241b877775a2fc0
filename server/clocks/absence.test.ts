import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { dueWork, seats, snapshots, users } from "../../db/schema";
import { ACT, deleteAccount, keenAnswer, move, openGame, playUntil } from "../testing/games";
import { eventually, refusalOf } from "../testing/visitor";
import { DAY, HOUR, MINUTE, PROPOSALS_PER_DAY } from "./limits";
import { does, refused, see, sleeps, TIMES, tableForFile, timedGame } from "./testing/table";

const table = tableForFile();
const { site, players, pass, told, settled } = table;
const reason = async (...request) => (await refused(...request)).reason;
const covers = async (player, id) => (await see(player, id)).seats.map(({ cover }) => cover);
const proposes = async (player, id, kind) => (await does(player, "propose", id, `kind: ${kind}`)).proposal?.id;
const votes = (player, id, proposal, agree) => does(player, "vote", id, `proposalId: "${proposal}" agree: ${agree}`);

describe("cover", () => {
  test("lets the others finish the game, while the owner watches", async () => {
    const [ana, bo] = players;
    const id = await timedGame([ana, bo], "DAY");
    const pushes = bo.connect().subscribe(`subscription { gameChanged(gameId: "${id}") { ${TIMES} } }`);
    const { prompt } = await see(bo, id);
    expect(await does(bo, "coverMe", id)).toMatchObject({
      isYourTurn: false,
      prompt: null,
      dueAt: null,
      seats: [{}, { cover: "ASKED", coveredAt: table.in(0), bankSeconds: null }],
    });
    expect(await told(bo, id)).toEqual([]);
    expect(refusalOf(await bo.send(ACT, { input: keenAnswer(id, prompt) })).code).toBe("STALE_PROMPT");
    expect((await playUntil([ana], id)).status).toBe("FINISHED");
    await eventually(() => expect(pushes.values.at(-1).status).toBe("FINISHED"));
    expect(await reason(bo, "takeSeatBack", id)).toBe("notRunning");
  });

  test("of everybody stops the game until one is back, with a full bank and their turn announced", async () => {
    const [ana] = players;
    const id = await timedGame([ana], "LIVE", 1);
    await settled();
    const played = await table.answers(id);
    await pass(5 * MINUTE);
    await pass(30 * DAY);
    expect(await see(ana, id)).toMatchObject({
      status: "PLAYING",
      isUnattended: true,
      seats: [{ cover: "TIMEOUT" }, {}],
    });
    expect(await table.answers(id)).toEqual(played);
    const back = await does(ana, "takeSeatBack", id);
    expect(back).toMatchObject({ isUnattended: false, isYourTurn: true, dueAt: table.in(5 * MINUTE) });
    expect(await told(ana, id)).toContain("YOUR_TURN");
    expect(await does(ana, "takeSeatBack", id)).toEqual(back);
  });

  test("of the others goes on when one of an unattended table is back", async () => {
    const [ana, bo] = players;
    const id = await timedGame([ana, bo], "DAY");
    for (const player of [ana, bo]) await proposes(player, id, "PAUSE");
    for (const player of [ana, bo]) await does(player, "coverMe", id);
    await does(bo, "resumeGame", id);
    await settled();
    expect(await table.answers(id)).toEqual([]);
    await does(ana, "takeSeatBack", id);
    await settled();
    expect((await see(ana, id)).waitingOn).toEqual([{ index: 0 }]);
  });

  test("can be forced after three silent days, in a game with no clock only", async () => {
    const [ana, bo, cy] = players;
    await sleeps(bo, "Europe/Berlin");
    const [id, timed] = [await timedGame(players, "NONE"), await timedGame(players, "THREE_DAYS")];
    while ((await see(cy, id)).prompt) await move(cy, id);
    expect((await see(ana, id)).seats.map(({ handOverAt }) => handOverAt)).toEqual([null, table.in(3 * DAY), null]);
    await pass(3 * DAY - 1);
    expect(await reason(ana, "handOverSeat", id, "seat: 1")).toBe("notSilentYet");
    await pass(1);
    expect(await covers(ana, id)).toEqual([null, null, null]);
    expect(await reason(ana, "handOverSeat", timed, "seat: 1")).toBe("clockDecides");
    expect(await reason(ana, "handOverSeat", id, "seat: 2")).toBe("notWaitedOn");
    await does(ana, "handOverSeat", id, "seat: 1");
    expect(await covers(cy, id)).toEqual([null, "HANDED_OVER", null]);
    expect(await told(bo, id)).toEqual(["BOT_TOOK_OVER"]);
    await does(bo, "takeSeatBack", id);
    expect(await covers(cy, id)).toEqual([null, null, null]);
  });
});

describe("resigning", () => {
  test("is final, and its bot does not try the Crisis", async () => {
    const [ana, bo] = players;
    const id = await timedGame([ana, bo], "NONE");
    await does(bo, "resign", id);
    for (const name of ["takeSeatBack", "coverMe", "resumeGame"])
      expect(await reason(bo, name, id)).toBe("hasResigned");
    await playUntil([ana], id, ({ prompt }) => prompt?.options.some(({ kind }) => kind === "REVEAL"));
    await move(ana, id);
    await settled();
    // Without her mission, Ana cannot try the final one, and only the bot could pass the Crisis.
    const isGame = eq(snapshots.gameId, id);
    const [{ state }] = await site.db.select().from(snapshots).where(isGame);
    Object.assign(state.parties[0], { missions: [], secretMissions: [] });
    await site.db.update(snapshots).set({ state }).where(isGame);
    await playUntil([ana], id);
    expect(await site.db.select().from(snapshots).where(isGame)).toMatchObject([
      { state: { winner: null, resigned: [1] } },
    ]);
    expect(await see(bo, id)).toMatchObject({
      status: "FINISHED",
      winner: null,
      seats: [{ outcome: "LOST" }, { cover: "RESIGNED", outcome: "LOST" }],
    });
    const { log } = await bo.get(`{ game(id: "${id}") { log(last: 2) { nodes { type } } } }`);
    expect(log.nodes).toEqual([{ type: "phaseBegan" }, { type: "gameEnded" }]);
  });

  test("by all ends the game, but a covered player is still waited for", async () => {
    const [ana, bo] = players;
    const id = await timedGame([ana, bo], "DAY", 1);
    await does(bo, "coverMe", id);
    expect(await does(ana, "resign", id)).toMatchObject({ status: "PLAYING", isUnattended: true });
    expect(await does(bo, "resign", id)).toMatchObject({ status: "CANCELLED", waitingOn: [] });
    expect(await told(ana, id)).toEqual(["GAME_OVER"]);
    expect(await site.db.select().from(dueWork).where(eq(dueWork.gameId, id))).toEqual([]);
  });

  test("deleting an account erases its zone, habits and orders, and ends a game that the rest have resigned", async () => {
    const [ana] = players;
    const di = await site.person("Di");
    const { id: userId } = await di.get("{ me { id } }");
    const id = await timedGame([ana, di], "DAY");
    await sleeps(di, "Asia/Taipei", 1, 9);
    await di.get("mutation { setHabits(habits: []) { __typename } setUsualStance(stance: NEVER) { __typename } }");
    await does(di, "setBluffing", id, "isBluffing: true");
    await does(ana, "resign", id);
    expect((await deleteAccount(di)).errors).toBeUndefined();
    expect(await site.db.select().from(users).where(eq(users.id, userId))).toMatchObject([
      { timeZone: null, sleepFrom: 1380, sleepTo: 480, habits: null, stance: "relevant" },
    ]);
    expect(await site.db.select().from(seats).where(eq(seats.ownerId, userId))).toMatchObject([{ orders: null }]);
    expect((await see(ana, id)).status).toBe("CANCELLED");
  });
});

test("a nudge reaches a player who is waited on, once in twelve hours whoever sends it", async () => {
  const [ana, bo, cy] = players;
  const id = await timedGame(players, "NONE", 1);
  expect((await see(ana, id)).seats.map(({ nudgeAt }) => nudgeAt)).toEqual([null, null, table.in(0), table.in(0)]);
  await settled();
  const before = await see(bo, id);
  expect((await does(ana, "nudge", id, "seat: 2")).seats[2].nudgeAt).toBe(table.in(12 * HOUR));
  expect(await see(bo, id)).toEqual(before);
  expect(await told(bo, id)).toContain("NUDGED");
  await pass(12 * HOUR - 1);
  expect((await refused(cy, "nudge", id, "seat: 2")).code).toBe("RATE_LIMITED");
  await pass(1);
  await does(cy, "nudge", id, "seat: 2");
  const reasons = [0, 1, 4, -1].map((seat) => reason(ana, "nudge", id, `seat: ${seat}`));
  expect(await Promise.all(reasons)).toEqual(["ownSeat", "notWaitedOn", "noSuchSeat", "noSuchSeat"]);
  await does(ana, "coverMe", id);
  expect(await reason(ana, "nudge", id, "seat: 3")).toBe("seatIsCovered");
});

describe("a proposal", () => {
  test("to pause stops clocks, moves and bots once all agree, until any player resumes", async () => {
    const [ana, bo, cy] = players;
    const id = await timedGame(players, "DAY");
    const proposal = await proposes(ana, id, "PAUSE");
    expect(await told(bo, id)).toContain("PAUSE_PROPOSED");
    await pass(HOUR);
    await votes(bo, id, proposal, true);
    expect((await see(cy, id)).proposal).toMatchObject({ by: 0, agreed: [0, 1], awaited: [2], needsYourVote: true });
    // Her cover takes her out of the vote, and her bot's turn is paused with the rest.
    expect(await does(cy, "coverMe", id)).toMatchObject({ isPaused: true, pausedAt: table.in(0), proposal: null });
    await pass(20 * DAY);
    await table.downFor(DAY);
    const { prompt, dueAt } = await see(ana, id);
    expect(dueAt).toBeNull();
    expect(refusalOf(await ana.send(ACT, { input: keenAnswer(id, prompt) })).reason).toBe("gamePaused");
    for (const other of [(await see(bo, id)).prompt, { ...prompt, id: `${id}.made-up` }]) {
      expect(refusalOf(await ana.send(ACT, { input: keenAnswer(id, other) })).code).toBe("STALE_PROMPT");
    }
    expect(await reason(ana, "nudge", id, "seat: 1")).toBe("gamePaused");
    expect(await table.answers(id)).toEqual([]);

    expect(await does(bo, "resumeGame", id)).toMatchObject({ isPaused: false, dueAt: table.in(29 * HOUR) });
    expect(await told(ana, id)).toContain("GAME_RESUMED");
    await settled();
    expect((await see(ana, id)).waitingOn).toEqual([{ index: 0 }, { index: 1 }]);
  });

  test("to cancel ends the game once all agree, with no say for bots", async () => {
    const [ana, bo] = players;
    const id = await timedGame([ana, bo], "DAY", 1);
    const proposal = await proposes(bo, id, "CANCEL");
    expect(await votes(ana, id, proposal, true)).toMatchObject({ status: "CANCELLED", winner: null, dueAt: null });
    expect(await told(bo, id)).toEqual(["GAME_OVER"]);
  });

  test("ends with one refusal, or its proposer's withdrawal or resignation, and cannot be made without end", async () => {
    const [ana, bo] = players;
    const id = await timedGame(players, "NONE");
    const first = await proposes(ana, id, "CANCEL");
    expect(await reason(bo, "propose", id, "kind: PAUSE")).toBe("proposalOpen");
    expect(await reason(bo, "withdrawProposal", id, `proposalId: "${first}"`)).toBe("notProposer");
    expect(await votes(bo, id, first, false)).toMatchObject({ status: "PLAYING", proposal: null });
    for (let made = 1; made < PROPOSALS_PER_DAY; made++) {
      const next = await proposes(ana, id, "PAUSE");
      expect(await reason(bo, "vote", id, `proposalId: "${first}" agree: true`)).toBe("proposalClosed");
      expect((await does(ana, "withdrawProposal", id, `proposalId: "${next}"`)).proposal).toBeNull();
    }
    expect((await refused(ana, "propose", id, "kind: PAUSE")).code).toBe("RATE_LIMITED");
    await pass(DAY);
    expect(await proposes(ana, id, "CANCEL")).toBeDefined();
    expect(await does(ana, "resign", id)).toMatchObject({ status: "PLAYING", proposal: null });
  });

  test.each([
    ["PAUSE", 1, 12 * HOUR, { isPaused: true }],
    ["CANCEL", 1, 3 * DAY, { status: "PLAYING" }],
    ["CANCEL", 2, 3 * DAY, { status: "CANCELLED" }],
  ])("to %s that %i of three want is decided without the silent", async (kind, count, time, outcome) => {
    const id = await timedGame(players, "NONE");
    for (const player of players.slice(0, count)) await proposes(player, id, kind);
    await pass(time - 1);
    const { proposal, version } = await see(players[2], id);
    expect(proposal.closesAt).toBe(table.in(1));
    await pass(1);
    expect(await see(players[2], id)).toMatchObject({ ...outcome, proposal: null, version: version + 1 });
  });
});

test.each([
  ["coverMe", ""],
  ["takeSeatBack", ""],
  ["resign", ""],
  ["resumeGame", ""],
  ["nudge", "seat: 1"],
  ["handOverSeat", "seat: 1"],
  ["propose", "kind: PAUSE"],
  ["vote", 'proposalId: "x" agree: true'],
  ["withdrawProposal", 'proposalId: "x"'],
])("%s is for the players of a running game", async (name, rest) => {
  const [ana, bo, cy] = players;
  const { id } = await openGame([ana, bo]);
  expect([await reason(ana, name, id, rest), await reason(cy, name, id, rest)]).toEqual(["notRunning", "noSuchGame"]);
});

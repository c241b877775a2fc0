import { randomUUID } from "node:crypto";
import pg from "pg";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { CREATE, GAME, glance, JOIN, look, move, openGame, START, startedGame, WATCH } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, refusalOf, Visitor } from "../testing/visitor";

let time = Date.UTC(2030, 0, 1);
const site = siteForFile({ now: () => new Date(time) });
let ana: Visitor;
let bo: Visitor;
let cy: Visitor;
beforeAll(async () => {
  [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
});

const LEAVE = "mutation($id: ID!) { leaveGame(gameId: $id) }";
const REMOVE = "mutation($id: ID!, $seat: Int! = 1) { removePlayer(gameId: $id, seat: $seat) { id } }";
const RENEW = "mutation($id: ID!) { renewInvite(gameId: $id) { inviteCode } }";
const CANCEL = "mutation($id: ID!) { cancelGame(gameId: $id) { status inviteCode } }";
const INVITE =
  "query($code: String!) { invite(code: $code) { hostName status seatCount seatsTaken playerNames gameId } }";
const ADD_BOT = "mutation($id: ID!, $level: BotLevel) { addBot(gameId: $id, level: $level) { seats { botLevel } } }";
const FOR_THE_HOST = [ADD_BOT, REMOVE, RENEW, CANCEL, START];

const names = async (player, id) => (await glance(player, id)).seats.map(({ index, name }) => `${index} ${name}`);

describe("bots", () => {
  const levels = ({ seats }) => seats.map(({ botLevel }) => botLevel);

  test("the host fills empty seats with bots of any level, and a removed one's seat is filled next", async () => {
    const { id } = await openGame([ana], { seats: 4, bots: 1, botLevel: "EASY" });
    await ana.get(ADD_BOT, { id, level: "HARD" });
    expect(levels(await ana.get(ADD_BOT, { id }))).toEqual([null, "EASY", "HARD", "NORMAL"]);
    expect((await ana.send(ADD_BOT, { id })).errors[0].extensions.reason).toBe("gameFull");
    await ana.get(REMOVE, { id });
    expect(levels(await ana.get(ADD_BOT, { id, level: "HARD" }))).toEqual([null, "HARD", "HARD", "NORMAL"]);
  });

  test("a game against bots is created and dealt in one step, or not at all", async () => {
    const dee = await site.person("Dee");
    const { errors } = await dee.send(CREATE, { input: { seats: 3, bots: 1, start: true } });
    expect(errors[0].extensions).toMatchObject({ code: "BAD_USER_INPUT", field: "start" });
    const input = { seats: 3, bots: 2, start: true };
    vi.spyOn(site.server.services, "newSeed").mockImplementationOnce(() => expect.fail("No seed"));
    expect((await dee.send(CREATE, { input })).errors[0].extensions.code).toBe("INTERNAL_SERVER_ERROR");
    expect(site.errors.splice(0)).toHaveLength(1);
    expect((await dee.get("{ myGames { nodes { id } } }")).nodes).toEqual([]);

    const game = await dee.get(CREATE, { input });
    expect(game).toMatchObject({ status: "PLAYING", isYourTurn: true, inviteCode: null });
    expect(levels(game)).toEqual([null, "NORMAL", "NORMAL"]);
  });
});

describe("creating and joining", () => {
  test.each([
    ["seats", { seats: 1 }],
    ["seats", { seats: 6 }],
    ["bots", { seats: 3, bots: 3 }],
    ["bots", { seats: 3, bots: -1 }],
  ])("refuses bad %s: %o", async (field, input) => {
    expect(refusalOf(await ana.send(CREATE, { input }))).toMatchObject({ code: "BAD_USER_INPUT", field });
  });

  test("an invite tells anyone what it is for, and only a player which game", async () => {
    const { id, code } = await openGame([ana], { seats: 4, bots: 1 });
    const invite = { hostName: "Ana", status: "OPEN", seatCount: 4, seatsTaken: 2, playerNames: ["Ana", "Bot 1"] };
    expect(await new Visitor(site).get(INVITE, { code })).toEqual({ ...invite, gameId: null });
    expect(await ana.get(INVITE, { code })).toEqual({ ...invite, gameId: id });
    await ana.get(START, { id });
    expect(await bo.get(INVITE, { code })).toMatchObject({ status: "PLAYING", playerNames: [], gameId: null });
    expect(refusalOf(await bo.send(JOIN, { code }))).toMatchObject({ code: "CONFLICT", reason: "gameStarted" });
    expect(await ana.get(JOIN, { code })).toMatchObject({ id, inviteCode: null });
  });

  test.each(["", "0".repeat(24), "\0", "\ud800", "x".repeat(50_000)])(
    "an unknown code leads nowhere (%#)",
    async (code) => {
      expect(await ana.get(INVITE, { code })).toBeNull();
      expect(refusalOf(await ana.send(JOIN, { code })).code).toBe("NOT_FOUND");
    },
  );

  test("simultaneous joins never overfill a table", async () => {
    const crowd = [bo, cy, ...(await site.people("Di", "Ed", "Flo", "Gus"))];
    const { id, code } = await openGame([ana], { seats: 3 });
    const results = await Promise.all(crowd.map((player) => player.send(JOIN, { code })));
    expect(results.flatMap(({ errors = [] }) => errors.map((error) => error.extensions.reason))).toEqual(
      Array(4).fill("gameFull"),
    );
    expect((await glance(ana, id)).seats.map(({ index }) => index)).toEqual([0, 1, 2]);
  });

  test("nobody gets two seats, and joining again changes nothing", async () => {
    const { id, code } = await openGame([ana], { seats: 5 });
    const joined = await Promise.all([1, 2, 3, 4].map(() => bo.get(JOIN, { code })));
    expect(joined.map(({ version }) => version)).toEqual([2, 2, 2, 2]);
    expect(await names(ana, id)).toEqual(["0 Ana", "1 Bo"]);
  });
});

describe("the lobby", () => {
  test("is run by its host alone", async () => {
    const { id } = await openGame([ana, bo]);
    for (const operation of FOR_THE_HOST) expect(refusalOf(await bo.send(operation, { id })).code).toBe("FORBIDDEN");
    expect(refusalOf(await ana.send(REMOVE, { id, seat: 0 })).code).toBe("BAD_USER_INPUT");
    expect(refusalOf(await ana.send(REMOVE, { id, seat: 2 ** 31 - 1 })).code).toBe("NOT_FOUND");
    expect((await glance(ana, id)).version).toBe(2);
  });

  test("to a stranger, a game is the same as none, and someone signed out is asked to sign in", async () => {
    const { id } = await openGame([ana, bo]);
    for (const operation of [GAME, LEAVE, ...FOR_THE_HOST]) {
      const real = await cy.send(operation, { id });
      expect(refusalOf(real).code).toBe("NOT_FOUND");
      for (const none of [randomUUID(), "7", "\0"]) expect(await cy.send(operation, { id: none })).toEqual(real);
      expect(refusalOf(await new Visitor(site).send(operation, { id })).code).toBe("UNAUTHENTICATED");
    }
    expect(refusalOf(await cy.connect().run(WATCH, { id })).code).toBe("NOT_FOUND");
    expect(refusalOf(await new Visitor(site).connect().run(WATCH, { id })).code).toBe("UNAUTHENTICATED");
  });

  test("a removed player's subscription ends with an error, and their version never falls if they return", async () => {
    const { id, code } = await openGame([ana, bo, cy]);
    const [host, removed] = [ana, bo].map((player) => player.connect().subscribe(WATCH, { id }));
    await eventually(() => expect([host.values.length, removed.values.length]).toEqual([1, 1]));
    await ana.get(REMOVE, { id });
    await eventually(() => expect(removed.ended).toBe(true));
    expect(refusalOf(removed).code).toBe("NOT_FOUND");
    await eventually(() => expect(host.values.at(-1).seats).toHaveLength(2));
    expect((await bo.get(JOIN, { code })).version).toBeGreaterThan(removed.values[0].version);
    expect(await names(ana, id)).toEqual(["0 Ana", "1 Bo", "2 Cy"]);
  });

  test("a renewed link replaces the old one", async () => {
    const { id, code } = await openGame([ana], { seats: 2 });
    const { inviteCode } = await ana.get(RENEW, { id });
    expect(await bo.get(INVITE, { code })).toBeNull();
    expect(refusalOf(await bo.send(JOIN, { code })).code).toBe("NOT_FOUND");
    expect((await bo.get(JOIN, { code: inviteCode })).id).toBe(id);
  });

  test("when the host leaves the next person hosts, and starting closes the gaps, once", async () => {
    const { id } = await openGame([ana, bo, cy], { seats: 5, bots: 1 });
    await ana.get(LEAVE, { id });
    expect(await names(bo, id)).toEqual(["1 Bot 1", "2 Bo", "3 Cy"]);
    const results = await Promise.all([1, 2, 3].map(() => bo.send(START, { id })));
    expect(results.map(({ errors }) => errors?.[0].extensions.code).sort()).toEqual([
      "CONFLICT",
      "CONFLICT",
      undefined,
    ]);
    expect(await names(bo, id)).toEqual(["0 Bot 1", "1 Bo", "2 Cy"]);
    const { seatCount, table } = await look(cy, id);
    expect([seatCount, table.parties.map(({ hand }) => hand !== null)]).toEqual([3, [false, false, true]]);
    for (const operation of [LEAVE, ...FOR_THE_HOST])
      expect(refusalOf(await bo.send(operation, { id })).code).toBe("CONFLICT");
  });

  test("one player cannot start, and the game is cancelled by its host or by the last person leaving", async () => {
    const [calledOff, deserted] = [await openGame([ana], { seats: 2 }), await openGame([ana], { bots: 1 })];
    expect(refusalOf(await ana.send(START, calledOff)).reason).toBe("tooFewPlayers");
    expect(await ana.get(CANCEL, calledOff)).toEqual({ status: "CANCELLED", inviteCode: null });
    await ana.get(LEAVE, deserted);
    for (const game of [calledOff, deserted]) {
      expect((await bo.get(INVITE, game)).status).toBe("CANCELLED");
      expect(refusalOf(await bo.send(JOIN, game))).toMatchObject({ code: "CONFLICT", reason: "gameCancelled" });
    }
  });
});

describe("my games", () => {
  const LIST = `query($status: GameStatus, $first: Int, $after: String) {
    myGames(status: $status, first: $first, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }`;

  test("page newest first with none missed or repeated, whatever is played or created meanwhile", async () => {
    const player = await site.person("Di");
    const oldest = await startedGame([player, bo]);
    time += 1;
    // These share one creation time.
    for (const _ of [1, 2, 3, 4]) await openGame([player], { seats: 2 });
    const { nodes: whole } = await player.get(LIST);
    expect([whole.length, whole.at(-1).id]).toEqual([5, oldest]);

    const pages = [await player.get(LIST, { first: 2 })];
    time += 1;
    await openGame([player], { seats: 2 });
    await move(player, oldest);
    while (pages.at(-1).pageInfo.hasNextPage) {
      pages.push(await player.get(LIST, { first: 2, after: pages.at(-1).pageInfo.endCursor }));
    }
    expect(pages.flatMap(({ nodes }) => nodes)).toEqual(whole);
    expect((await player.get(LIST, { status: "PLAYING" })).nodes).toEqual([{ id: oldest }]);
  });

  test("a bad page is refused", async () => {
    const forged = ["game 1 x", "game 1 \0", `game ${"9".repeat(30)} ${randomUUID()}`, "line 1"];
    const cursors = ["", "nonsense", ...forged.map((place) => Buffer.from(place).toString("base64url"))];
    for (const variables of [{ first: -1 }, ...cursors.map((after) => ({ after }))]) {
      expect(refusalOf(await ana.send(LIST, variables))).toMatchObject({
        code: "BAD_USER_INPUT",
        field: Object.keys(variables)[0],
      });
    }
  });

  test("are read in one query without snapshots, and each heavy field adds one for the whole page", async () => {
    const player = await site.person("Di");
    for (const _ of [1, 2, 3]) await startedGame([player, bo]);
    async function queriesFor(fields) {
      const spy = vi.spyOn(pg.Pool.prototype, "query");
      await player.get(`{ myGames { nodes { ${fields} } } }`);
      const texts = spy.mock.calls.map(([query]) => query.text);
      spy.mockRestore();
      return texts.filter((text) => /"(games|snapshots|records)"/.test(text));
    }
    expect(await queriesFor("round isYourTurn waitingOn { name } winner { name }")).toEqual([
      expect.not.stringContaining("snapshots"),
    ]);
    expect(await queriesFor("prompt { text } table { round } log(last: 1) { nodes { text } }")).toHaveLength(3);
  });
});

import { randomUUID } from "node:crypto";
import { asc, eq } from "drizzle-orm";
import { beforeAll, describe, expect, test } from "vitest";
import { inputs, snapshots, waits } from "../../db/schema";
import { apply, createGame } from "../../rules";
import { defaultSet } from "../../rules/cards/sets";
import { shortSet } from "../../rules/testing/short-set";
import { ACT, glance, INBOX, keenAnswer, look, move, playUntil, startedGame, WATCH } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, refusalOf, type Socket, type Visitor } from "../testing/visitor";

const site = siteForFile();
let ana: Visitor;
let bo: Visitor;
let cy: Visitor;
beforeAll(async () => {
  [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
});

const inputsOf = (id) => site.db.select().from(inputs).where(eq(inputs.gameId, id)).orderBy(asc(inputs.position));
const inboxFor = async (player, id) => (await player.get(INBOX)).filter(({ game }) => game.id === id);

describe("answering", () => {
  test("a double click acts once", async () => {
    const id = await startedGame([ana, bo]);
    const before = await glance(ana, id);
    const input = keenAnswer(id, before.prompt);
    const results = await Promise.all([1, 2, 3, 4].map(() => ana.get(ACT, { input })));
    expect(results.map(({ version }) => version)).toEqual(Array(4).fill(before.version + 1));
    expect(await inputsOf(id)).toHaveLength(1);
  });

  test("of two different answers at once, one counts and the other is stale", async () => {
    const id = await startedGame([ana, bo]);
    const { prompt } = await glance(ana, id);
    const results = await Promise.all(
      prompt.options.map((option) =>
        ana.send(ACT, { input: { gameId: id, promptId: prompt.id, optionIds: [option.id] } }),
      ),
    );
    expect(results.map(({ errors }) => errors?.[0].extensions.code).sort()).toEqual(["STALE_PROMPT", undefined]);
  });

  test("simultaneous answers to simultaneous prompts all count", async () => {
    const players = [ana, bo, cy];
    const id = await startedGame(players);
    // Two rounds of answers, but a hand of four alike leaves no advantage to choose.
    for (const _ of ["character", "advantage"]) {
      const games = await Promise.all(players.map((player) => glance(player, id)));
      await Promise.all(
        games.map(({ prompt }, at) => prompt && players[at].get(ACT, { input: keenAnswer(id, prompt) })),
      );
    }
    const { table, round } = await look(ana, id);
    expect(round).toBe(1);
    expect(table.parties.map(({ handSize }) => handSize)).toEqual([3, 3, 3]);
  });

  test("a bad answer is refused with its code, and changes nothing", async () => {
    const [id, other] = [await startedGame([ana, bo]), await startedGame([ana, bo])];
    const before = await look(ana, id);
    const good = keenAnswer(id, before.prompt);
    const [first, second] = before.prompt.options.map((option) => option.id);
    const cases = [
      ["STALE_PROMPT", { promptId: (await glance(bo, id)).prompt.id }],
      ["STALE_PROMPT", { promptId: (await glance(ana, other)).prompt.id }],
      ...["", "1", `${good.promptId}9`, `${good.promptId}\0`, `${good.promptId}\ud800`, "x".repeat(50_000)].map(
        (promptId) => ["STALE_PROMPT", { promptId }],
      ),
      ...[[], [first, second], [first, first], ["none"], ["\0"], ["__proto__"], Array(5000).fill(first)].map(
        (optionIds) => ["BAD_USER_INPUT", { optionIds }],
      ),
      ...[randomUUID(), "", "'; --", "\0", id.toUpperCase()].map((gameId) => ["NOT_FOUND", { gameId }]),
    ];
    for (const [code, change] of cases) {
      expect(refusalOf(await ana.send(ACT, { input: { ...good, ...change } })).code).toBe(code);
    }
    expect(await look(ana, id)).toEqual(before);
    expect(await inputsOf(id)).toEqual([]);
  });

  test("a move that fails part-way stores nothing, and logs no secret", async () => {
    const id = await startedGame([ana, bo]);
    await playUntil([ana], id, (game) => !game.prompt);
    await move(bo, id);
    const before = await look(bo, id);
    const input = keenAnswer(id, before.prompt);
    await site.db.execute(`alter table records add constraint broken check (game_id <> '${id}') not valid`);
    expect(refusalOf(await bo.send(ACT, { input })).code).toBe("INTERNAL_SERVER_ERROR");
    await site.db.execute("alter table records drop constraint broken");

    const [logged, ...others] = site.errors.splice(0);
    expect(others).toEqual([]);
    expect(logged).toContain("broken");
    expect(logged).not.toContain(before.table.parties[1].hand[0]);
    expect(await look(bo, id)).toEqual(before);
    expect((await bo.get(ACT, { input })).version).toBe(before.version + 1);
  });
});

describe("waits", () => {
  test("one wait and one notification span a chain of prompts, and end with it", async () => {
    const socket = bo.connect();
    const arrivals = socket.subscribe("subscription { notified { id text game { id isYourTurn } } }");
    const lists = socket.subscribe("subscription { notificationsChanged { id } }");
    await eventually(() => expect(lists.values).toHaveLength(1));
    const id = await startedGame([ana, bo]);
    const [notification] = await inboxFor(bo, id);
    expect(notification).toMatchObject({ kind: "YOUR_TURN", text: expect.stringContaining("Ana") });
    await eventually(() => expect(lists.values.at(-1)).toContainEqual({ id: notification.id }));
    await eventually(() => expect(arrivals.values).toHaveLength(1));
    const began = await site.db.select().from(waits).where(eq(waits.gameId, id));

    await move(bo, id);
    await bo.get("mutation($ids: [ID!]!) { readNotifications(ids: $ids) }", { ids: [notification.id] });
    expect(await inboxFor(bo, id)).toEqual([notification]);
    expect(await site.db.select().from(waits).where(eq(waits.gameId, id))).toEqual(began);

    await move(bo, id);
    expect(await inboxFor(bo, id)).toEqual([]);
    expect(await look(bo, id)).toMatchObject({ isYourTurn: false, waitingOn: [{ index: 0 }] });
    await eventually(() => expect(lists.values).toHaveLength(3));
    expect(lists.values[2]).toEqual(lists.values[0]);
    expect(arrivals.values).toEqual([{ id: notification.id, text: notification.text, game: { id, isYourTurn: true } }]);
  });
});

describe("a whole game", () => {
  let id: string;
  let pushes: ReturnType<Socket["subscribe"]>;
  let firstAnswer: object;
  beforeAll(async () => {
    id = await startedGame([ana], 2);
    pushes = ana.connect().subscribe(WATCH, { id });
    await eventually(() => expect(pushes.values).not.toEqual([]));
    firstAnswer = await move(ana, id);
    await playUntil([ana], id);
  });

  test("takes a repeat of its first answer, and does not change", async () => {
    const end = await look(ana, id);
    await ana.get(ACT, { input: firstAnswer });
    expect(await look(ana, id)).toEqual(end);
  });

  test("against bots ends with a winner, everything shown, and nothing waiting", async () => {
    const game = await look(ana, id);
    expect(game).toMatchObject({ status: "FINISHED", prompt: null, isYourTurn: false, waitingOn: [] });
    expect(game.seats.map(({ outcome }) => outcome)).toEqual(
      [0, 1, 2].map((at) => (at === game.winner.index ? "WON" : "LOST")),
    );
    expect(game.table.phase).toBe("OVER");
    expect(game.table.decks.advantage).toHaveLength(game.table.deckSizes.advantage);
    for (const party of game.table.parties) expect(party.hand).toHaveLength(party.handSize);
    expect(game.log.nodes.at(-1).type).toBe("gameEnded");
    expect(await inboxFor(ana, id)).toMatchObject([{ kind: "GAME_OVER" }]);
  });

  test("is pushed with rising versions, up to its last view", async () => {
    const last = await look(ana, id);
    await eventually(() => expect(pushes.values.at(-1)).toEqual(last));
    const versions = pushes.values.map(({ version }) => version);
    expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
    expect(pushes.errors).toEqual([]);
  });

  test("has every input stored, automatic passes too, and they give its snapshot again", async () => {
    const stored = await inputsOf(id);
    expect(new Set(stored.map(({ source }) => source))).toEqual(new Set(["person", "bot", "automatic", "order"]));
    const start = createGame(shortSet, { players: 3, seed: site.seed }).state;
    const [snapshot] = await site.db.select().from(snapshots).where(eq(snapshots.gameId, id));
    expect(stored.reduce((state, input) => apply(shortSet, state, input).state, start)).toEqual(snapshot.state);
  });

  const LOG = `query($id: ID!, $first: Int, $after: String, $last: Int, $before: String) { game(id: $id) {
    log(first: $first, after: $after, last: $last, before: $before) {
      nodes { index text } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } } }`;
  const page = async (variables) => (await ana.get(LOG, { id, ...variables })).log;

  test("has a log that pages the same forwards and backwards", async () => {
    const { nodes: whole } = await page({ first: 1_000_000 });
    expect(whole.length).toBeGreaterThan(30);
    expect(whole.map(({ index }) => index)).toEqual([...whole.keys()]);
    const [forwards, backwards] = [[await page({ first: 7 })], [await page({ last: 7 })]];
    while (forwards.at(-1).pageInfo.hasNextPage) {
      forwards.push(await page({ first: 7, after: forwards.at(-1).pageInfo.endCursor }));
    }
    while (backwards[0].pageInfo.hasPreviousPage) {
      backwards.unshift(await page({ last: 7, before: backwards[0].pageInfo.startCursor }));
    }
    expect(forwards.flatMap(({ nodes }) => nodes)).toEqual(whole);
    expect(backwards.flatMap(({ nodes }) => nodes)).toEqual(whole);
    expect((await page({ after: forwards.at(-1).pageInfo.endCursor })).nodes).toEqual([]);
  });

  test.each([
    { first: -1 },
    { last: -1 },
    { first: 1, last: 1 },
    { after: "" },
    { after: "\0" },
    { before: "x".repeat(9000) },
  ])("refuses a bad page of its log (%#)", async (variables) => {
    expect(refusalOf(await ana.send(LOG, { id, ...variables })).code).toBe("BAD_USER_INPUT");
  });

  test("is shown without its snapshot, and its end without the record's beginning", async () => {
    const before = await look(ana, id);
    await site.db.update(snapshots).set({ format: 0, state: {} }).where(eq(snapshots.gameId, id));
    await site.db.execute(`update records set format = 0 where game_id = '${id}' and position = 0`);
    expect(await look(ana, id)).toEqual(before);
    expect(refusalOf(await ana.send(LOG, { id, first: 1 })).code).toBe("INTERNAL_SERVER_ERROR");
    expect(site.errors.splice(0)).toEqual([expect.stringContaining("format 0")]);
  });
});

test("a game outlasts a restart, with its sign-ins, its bots, and the cards that it began with", async () => {
  const id = await startedGame([ana, bo], 1);
  await playUntil([ana, bo], id, (game) => game.prompt?.kind === "MOVEMENT");
  const before = [await look(ana, id), await look(bo, id), await inboxFor(ana, id)];

  await site.restart({ cardSet: defaultSet });
  expect([await look(ana, id), await look(bo, id), await inboxFor(ana, id)]).toEqual(before);
  const CARDS = "query($id: ID) { cardSet(id: $id) { cards { id } } }";
  expect((await ana.get(CARDS, { id: before[0].cardSetId })).cards).toHaveLength(shortSet.cards.length);
  expect((await ana.get(CARDS)).cards).toHaveLength(defaultSet.cards.length);
  expect((await playUntil([ana, bo], id)).status).toBe("FINISHED");
});

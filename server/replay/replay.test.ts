import { eq } from "drizzle-orm";
import { beforeAll, describe, expect, test } from "vitest";
import { snapshots } from "../../db/schema";
import { openGame, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { refusalOf, Visitor } from "../testing/visitor";
import { changedSet, ofReplay, playWatched, replayOf, spectatorOf, trappySet } from "./testing/replays";

const site = siteForFile({ cardSet: trappySet });
let players: Visitor[];
let id: string;
let spectator: { visitor: Visitor; code: string };
/** By viewer (the seats, then the spectator): the last table seen live at each moment, and the log before the end. */
let live: Awaited<ReturnType<typeof playWatched>>;
let running: Awaited<ReturnType<typeof replayOf>>[];

beforeAll(async () => {
  players = await site.people("Ana", "Bo", "Cy");
  id = await startedGame(players);
  spectator = await spectatorOf(site, players[0], id);
  live = await playWatched(players, spectator, id, async () => {
    running = await Promise.all(players.map((player) => replayOf(player, { id })));
  });
}, 120_000);

const withoutIndex = (lines) => lines.map(({ index, ...line }) => line);
const events = (lines) => withoutIndex(lines.filter(({ isOrder }) => !isOrder));
const ask = (player, fields, args = "", game = id) =>
  player.send(`query($id: ID!) { game(id: $id) { replay${args} { ${fields} } } }`, { id: game });

test("each moment is what that seat, or a spectator, saw live, whoever replays it", async () => {
  const replays = await Promise.all([
    ...players.map((_, seat) => replayOf(players[0], { id, seat })),
    replayOf(spectator.visitor, spectator),
  ]);
  for (const [viewer, { moments, log, length }] of replays.entries()) {
    expect(moments.map(({ number }) => number)).toEqual(Array.from({ length }, (_, at) => at + 1));
    expect(live[viewer].tables.size).toBeGreaterThan(15);
    for (const [moment, table] of live[viewer].tables) expect(moments[moment - 1].table).toEqual(table);
    const seen = events(live[viewer].log);
    expect(seen.length).toBeGreaterThan(50);
    expect(events(log).slice(0, seen.length)).toEqual(seen);
  }
});

test("a jump gives the same table as stepping there", async () => {
  const { moments, rounds, length, log } = await replayOf(players[1], { id, everything: true });
  expect(rounds.map(({ round }) => round)).toEqual(
    Array.from({ length: moments.at(-1).table.round }, (_, at) => at + 1),
  );
  for (const from of [1, length, ...rounds.flatMap(({ moment }) => [moment - 1, moment, moment + 1])]) {
    expect(await ofReplay(players[1], { id, everything: true }, "moments", from, 1)).toEqual([moments[from - 1]]);
  }
  expect(log.filter(({ type }) => type === "roundBegan")).toMatchObject(rounds);
});

describe("secrets", () => {
  function expectOnly(seat, moments) {
    for (const { table } of moments) {
      const others = table.parties.filter((party) => party.seat !== seat);
      expect(others.flatMap(({ hand, candidates, secretMissions }) => [hand, candidates, secretMissions])).toEqual(
        Array(others.length * 3).fill(null),
      );
      const traps = table.areas.flatMap(({ traps }) => traps);
      expect(traps.filter(({ owner, card }) => (card !== null) !== (owner === seat))).toEqual([]);
      expect(table.decks).toBeNull();
      if (table.crisisRound === null) expect(table.finalMission).toBeNull();
    }
  }
  const dealtTo = (log) => log.filter(({ type, parts }) => type === "dealt" && parts.some(({ card }) => card));

  test("everything shows every hand, mission and trap at every moment", async () => {
    const { moments, log } = await replayOf(players[2], { id, everything: true });
    for (const { table } of moments) {
      for (const party of table.parties) {
        expect(party.hand).toHaveLength(party.handSize);
        expect(party.secretMissions).toHaveLength(party.secretMissionCount);
      }
      expect(table.finalMission).toBe("cornucopia");
    }
    const traps = moments.flatMap(({ table }) => table.areas.flatMap(({ traps }) => traps));
    expect(new Set(traps.map(({ card }) => card))).toEqual(new Set(["rake"]));
    expect(dealtTo(log)).toHaveLength(3);
  });

  test("a seat's replay has that seat's alone, in a running game and until a finished game's last moment", async () => {
    for (const [seat, player] of players.entries()) {
      const { moments, log } = await replayOf(player, { id });
      expectOnly(seat, [...running[seat].moments, ...moments.slice(0, -1)]);
      for (const lines of [log, running[seat].log]) expect(dealtTo(lines).map((line) => line.seat)).toEqual([seat]);
    }
  });

  test("a spectator's has none, even at the end, and cannot ask for any", async () => {
    const { moments, log, canChooseKnowledge } = await replayOf(spectator.visitor, spectator);
    expect(moments.at(-1).table.phase).toBe("OVER");
    expectOnly(null, moments);
    expect([dealtTo(log), log.filter(({ isOrder }) => isOrder), canChooseKnowledge]).toEqual([[], [], false]);
    const asked = `{ watchedGame(code: "${spectator.code}") { replay(everything: true) { length } } }`;
    expect(refusalOf(await players[0].send(asked)).code).toBe("BAD_USER_INPUT");
  });

  test("notes on orders are their owner's alone, and move nobody's moments", async () => {
    const notesFor = async (player, knowledge) =>
      (await replayOf(player, { id, ...knowledge })).log.filter(({ isOrder }) => isOrder);
    const own = await notesFor(players[1], {});
    expect(own.length).toBeGreaterThan(0);
    expect(await notesFor(players[1], { everything: true })).toEqual(own);
    expect(await notesFor(players[1], { seat: 0 })).toEqual([]);
    expect(await notesFor(players[0], { seat: 1 })).toEqual([]);
    expect(await notesFor(players[0], { everything: true })).toEqual([]);

    const ends = await Promise.all(players.map(async (player) => (await replayOf(player, { id })).log.at(-1)));
    expect(ends[1].index).toBe(ends[0].index + own.length);
    expect(ends[1].moment).toBe(ends[0].moment);
    for (const line of [own[0], ends[1]]) {
      const { data } = await ask(players[1], `momentOfLine(index: ${line.index})`);
      expect(data.game.replay.momentOfLine).toBe(line.moment);
    }
    expect((await ask(players[0], `momentOfLine(index: ${ends[1].index})`)).data.game.replay.momentOfLine).toBeNull();
  });

  test("a running or cancelled game refuses any knowledge but the asker's own", async () => {
    const [ana, bo] = players;
    const other = await startedGame([ana, bo]);
    async function expectRefused() {
      for (const args of ["(seat: 1)", "(seat: 9)", "(everything: true)"]) {
        expect(refusalOf(await ask(ana, "length", args, other))).toMatchObject({ code: "FORBIDDEN" });
      }
      const { data } = await ask(ana, "canChooseKnowledge", "(seat: 0, everything: false)", other);
      expect(data.game.replay).toEqual({ canChooseKnowledge: false });
      expectOnly(0, (await replayOf(ana, { id: other })).moments);
    }
    await expectRefused();
    const { proposal } = await ana.get(
      "mutation($id: ID!) { propose(gameId: $id, kind: CANCEL) { proposal { id } } }",
      { id: other },
    );
    const vote =
      "mutation($id: ID!, $proposal: ID!) { vote(gameId: $id, proposalId: $proposal, agree: true) { status } }";
    expect(await bo.get(vote, { id: other, proposal: proposal.id })).toEqual({ status: "CANCELLED" });
    await expectRefused();
  });

  test("a stranger finds no game, and a lobby has no replay", async () => {
    expect(refusalOf(await ask(await site.person("Di"), "length")).code).toBe("NOT_FOUND");
    expect(refusalOf(await ask(new Visitor(site), "length")).code).toBe("UNAUTHENTICATED");
    const lobby = await openGame([players[0]], { seats: 2 });
    expect((await ask(players[0], "length", "", lobby.id)).data.game.replay).toBeNull();
  });
});

test.each([
  ["moments(from: 0) { number }", "", "noSuchMoment"],
  ["moments(from: 2147483647) { number }", "", "noSuchMoment"],
  ["log(upTo: -1) { index }", "", "noSuchMoment"],
  ["moments(from: 1, first: -1) { number }", "", "badPageSize"],
  ["length", "(seat: 3)", "noSuchReplaySeat"],
  ["length", "(seat: 1, everything: true)", "seatAndEverything"],
  [Array.from({ length: 11 }, (_, at) => `m${at}: moments(from: 1) { number }`).join(" "), "", "tooManyReads"],
])("bad ask %# is refused", async (fields, args, reason) => {
  expect(refusalOf(await ask(players[0], fields, args)).reason).toBe(reason);
});

test("a page is cut down to the largest, and each request has its own allowance of reads", async () => {
  const socket = players[0].connect();
  for (let times = 0; times < 12; times++) {
    const { values } = await socket.run(`{ game(id: "${id}") { replay { moments(from: 2, first: 60) { number } } } }`);
    expect(values[0].replay.moments).toHaveLength(50);
  }
  await socket.client.dispose();
});

test("a replay is the same once cards are altered, renamed and removed, and the engine cannot load the game", async () => {
  const SET = "query($id: ID) { cardSet(id: $id) { id cards { id name } } }";
  async function read() {
    const { cardSetId } = await players[0].get("query($id: ID!) { game(id: $id) { cardSetId } }", { id });
    return Promise.all([
      players[0].get(SET, { id: cardSetId }),
      replayOf(players[0], { id, everything: true }),
      replayOf(players[1].with({ "x-locale": "zh-Hant" }), { id }),
      replayOf(spectator.visitor, spectator),
    ]);
  }
  const before = await read();
  expect(JSON.stringify(before[1].log)).toContain("Hidden Rake");

  await site.db.update(snapshots).set({ format: 0, state: {} }).where(eq(snapshots.gameId, id));
  await site.restart({ cardSet: changedSet() });
  const today = await players[0].get(SET);
  expect(today.cards.map((card) => card.id)).not.toContain("rake");
  expect(today.cards.filter(({ name }) => !name.startsWith("Other "))).toEqual([]);
  expect(await read()).toEqual(before);
});

import { beforeAll, describe, expect, test } from "vitest";
import { does, sleeps } from "../clocks/testing/table";
import { deleteAccount, openGame, playUntil, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { refusalOf, Visitor } from "../testing/visitor";
import { end, idOf, played } from "./testing/endings";

const site = siteForFile();
const HISTORY = `query($filter: HistoryFilter, $first: Int, $after: String, $last: Int, $before: String) {
  history(filter: $filter, first: $first, after: $after, last: $last, before: $before) {
    nodes { id } pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
  }
}`;
const idsIn = ({ nodes }) => nodes.map(({ id }) => id);
const found = async (player, filter = {}) => idsIn(await player.get(HISTORY, { filter }));
const opponentsOf = async (player) => (await player.get("{ historyOpponents { name } }")).map(({ name }) => name);

test("a game played to its end is filed for each player, and a running one or a lobby is not", async () => {
  const players = await site.people("Ana", "Bo");
  await startedGame(players);
  await does(players[0], "cancelGame", (await openGame(players)).id);
  expect(await opponentsOf(players[0])).toEqual([]);
  const id = await startedGame(players);
  const { seats } = await playUntil(players, id);
  expect(seats.map(({ outcome }) => outcome).sort()).toEqual(["LOST", "WON"]);
  for (const [at, player] of players.entries()) {
    const { outcome } = seats.find(({ name }) => name === ["Ana", "Bo"][at]);
    expect(await found(player)).toEqual([id]);
    expect(await found(player, { result: outcome })).toEqual([id]);
    expect(await found(player, { result: outcome === "WON" ? "LOST" : "WON" })).toEqual([]);
    expect(await found(player, { result: "CANCELLED" })).toEqual([]);
  }
  expect(await found(await site.person("Stranger"), { opponentId: await idOf(players[0]) })).toEqual([]);
});

describe("filters", () => {
  const games = [];
  let [ana, bo, cy] = [] as Visitor[];
  beforeAll(async () => {
    [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
    for (const [rivals, bots, winner, results, at] of [
      [[bo], 0, ana, ["WON"], "2026-03-01T15:59:59.999Z"],
      [[bo, cy], 0, cy, ["LOST"], "2026-03-01T16:00:00.000Z"],
      [[], 1, "bot", ["LOST"], "2026-03-02T15:59:59.999Z"],
      [[bo], 1, "nobody", ["LOST", "EVERYBODY_LOST"], "2026-03-02T16:00:00.000Z"],
      [[bo], 0, "cancelled", ["CANCELLED"], "2026-03-03T12:00:00.000Z"],
      [[cy], 3, ana, ["WON"], "2026-03-04T12:00:00.000Z"],
    ]) {
      const id = await played(site, [ana, ...rivals], winner, { bots, at });
      games.unshift({ id, rivals, results, seatCount: 1 + rivals.length + bots, day: at.slice(0, 10) });
    }
  });

  test("every combination finds exactly its games", async () => {
    for (const result of [undefined, "WON", "LOST", "EVERYBODY_LOST", "CANCELLED"]) {
      for (const rival of [undefined, bo, cy]) {
        const opponentId = rival && (await idOf(rival));
        for (const more of [{}, { seatCount: 2 }, { seatCount: 3, from: "2026-03-02" }, { to: "2026-03-03" }]) {
          const { seatCount, from = "0", to = "9" } = more;
          const wanted = games
            .filter(({ results }) => (result ? results.includes(result) : !results.includes("CANCELLED")))
            .filter((game) => (!rival || game.rivals.includes(rival)) && (!seatCount || game.seatCount === seatCount))
            .filter(({ day }) => day >= from && day <= to);
          expect(await found(ana, { result, opponentId, ...more })).toEqual(wanted.map(({ id }) => id));
        }
      }
    }
    expect(await found(ana, { opponentId: await idOf(ana) })).toEqual([]);
    expect(await opponentsOf(ana)).toEqual(["Cy", "Bo"]);
  });

  test("a day is that of the zone given, or else the account's, or else UTC", async () => {
    const day = { from: "2026-03-02", to: "2026-03-02" };
    const [inUtc, inTaipei] = [games.slice(2, 4), games.slice(3, 5)].map((nodes) => idsIn({ nodes }));
    expect(await found(ana, day)).toEqual(inUtc);
    expect(await found(ana, { ...day, timeZone: "Asia/Taipei" })).toEqual(inTaipei);
    await sleeps(ana, "Asia/Taipei");
    expect(await found(ana, day)).toEqual(inTaipei);
    expect(await found(ana, { ...day, timeZone: "UTC" })).toEqual(inUtc);
    expect(await found(ana, { from: "0000-01-01", to: "9999-12-31" })).toHaveLength(5);
    expect(await found(ana, { from: "2026-03-04", to: "2026-03-01" })).toEqual([]);
  });

  test("a day whose midnight is skipped still ends at the next one", async () => {
    const di = await site.person("Di");
    const last = await played(site, [di], di, { bots: 1, at: "2025-09-07T23:59:00-03:00" });
    await played(site, [di], di, { bots: 1, at: "2025-09-08T00:01:00-03:00" });
    expect(await found(di, { from: "2025-09-07", to: "2025-09-07", timeZone: "America/Santiago" })).toEqual([last]);
  });

  test.each([
    [{ filter: { from: "2026-02-30" } }, "from"],
    [{ filter: { to: "" } }, "to"],
    [{ filter: { to: "202600-01-01" } }, "to"],
    [{ filter: { timeZone: "Mars/Olympus" } }, "timeZone"],
    [{ filter: { seatCount: 99999 } }, "seatCount"],
    [{ filter: { opponentId: "' or 1=1\u0000" } }, "opponentId"],
    [{ after: "nothing" }, "after"],
    [{ before: Buffer.from("ended 1 x").toString("base64url") }, "before"],
    [{ first: -1 }, "first"],
    [{ first: 1, last: 1 }, undefined],
  ])("%j is refused", async (variables, field) => {
    const refusal = refusalOf(await ana.send(HISTORY, variables));
    expect([refusal.code, refusal.field]).toEqual(["BAD_USER_INPUT", field]);
  });
});

test("paging misses and repeats nothing, with ties in time and while games finish", async () => {
  const players = await site.people("Ana", "Bo");
  const [ana, bo] = players;
  const late = [await startedGame(players), await startedGame(players), await startedGame(players)];
  const tied = [];
  for (let at = 0; at < 7; at++) {
    tied.push(await played(site, players, [ana, bo, "nobody"][at % 3], { bots: at % 2, at: "2026-01-01" }));
  }
  tied.sort().reverse();

  const pages = [await ana.get(HISTORY, { first: 2 })];
  while (pages.at(-1).pageInfo.hasNextPage) {
    await end(site, late[pages.length - 1], ana, new Date(2026, 5, pages.length));
    pages.push(await ana.get(HISTORY, { first: 2, after: pages.at(-1).pageInfo.endCursor }));
  }
  expect(pages.flatMap(idsIn)).toEqual(tied);
  expect(pages.map(({ pageInfo }) => pageInfo.hasPreviousPage)).toEqual([false, true, true, true]);

  const back = [pages.at(-1)];
  while (back[0].pageInfo.hasPreviousPage) {
    back.unshift(await ana.get(HISTORY, { last: 2, before: back[0].pageInfo.startCursor }));
  }
  expect(back.flatMap(idsIn)).toEqual([...late.toReversed(), ...tied]);
});

test("games that end at once among the same people are all filed", async () => {
  const [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
  const ids = [await startedGame([ana, bo, cy]), await startedGame([cy, bo, ana]), await startedGame([bo, ana])];
  await Promise.all(ids.map((id) => end(site, id, bo)));
  expect((await found(ana)).sort()).toEqual(ids.sort());
});

test("whoever resigned has lost, also when the game is then cancelled", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const id = await startedGame([ana, bo]);
  await does(ana, "resign", id);
  expect((await does(bo, "propose", id, "kind: CANCEL")).status).toBe("CANCELLED");
  expect([await found(ana), await found(ana, { result: "LOST" }), await found(bo)]).toEqual([[id], [id], []]);
  for (const player of [ana, bo]) expect(await found(player, { result: "CANCELLED" })).toEqual([id]);
});

test("a deleted opponent's games stay, and can no longer be picked out", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const [id, opponentId] = [await played(site, [ana, bo], bo), await idOf(bo)];
  expect(await found(ana, { opponentId })).toEqual([id]);
  await deleteAccount(bo);
  expect([await found(ana), await found(ana, { opponentId }), await opponentsOf(ana)]).toEqual([[id], [], []]);
});

test("history needs a sign-in", async () => {
  expect(refusalOf(await new Visitor(site).send(HISTORY)).code).toBe("UNAUTHENTICATED");
});

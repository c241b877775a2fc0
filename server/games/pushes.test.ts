import { print } from "graphql";
import { expect, test, vi } from "vitest";
import { GameChanged, GameQuery } from "../../app/_table/live/documents";
import { withEarlierLines } from "../../app/_table/live/log-runs";
import { PUSHES_BEFORE_COMPILING } from "../graphql/compiled";
import { readItems } from "../notifications/items";
import { ACT, glance, keenAnswer, playUntil, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually } from "../testing/visitor";
import { loadGame } from "./game";
import { showToAll } from "./seats";

const site = siteForFile();
const VERSIONS =
  "subscription($id: ID!) { gameChanged(gameId: $id) { version log(last: 5, onlyNew: true) { nodes { index } } } }";

test("through a whole game, each viewer's pushes add up to what they would fetch, with no line sent twice", async () => {
  const [ana, ben] = await site.people("Ana", "Ben");
  const players = [ana, ben.with({ "x-locale": "zh-Hant" })];
  const id = await startedGame(players);
  const sockets = players.map((player) => player.connect());
  const feeds = sockets.map((socket) => socket.subscribe(print(GameChanged), { id }));
  const comparable = ({ serverTime, log, ...view }) => ({ ...view, lines: log.nodes.slice(-24) });

  for (let status = "PLAYING"; status === "PLAYING"; ) {
    const views = await Promise.all(players.map((player) => player.get(print(GameQuery), { id })));
    for (const [seat, { values }] of feeds.entries()) {
      await eventually(() => expect(values.at(-1)?.version).toBe(views[seat].version));
      expect(comparable(values.reduce(withEarlierLines))).toEqual(comparable(views[seat]));
    }
    const seat = views.findIndex(({ prompt }) => prompt);
    if (seat >= 0) await players[seat].get(ACT, { input: keenAnswer(id, views[seat].prompt) });
    status = views[0].status;
  }

  for (const { values, errors } of feeds) {
    const indexes = values
      .filter(({ status }) => status === "PLAYING")
      .flatMap(({ log }) => log.nodes.map(({ index }) => index));
    expect(new Set(indexes).size).toBe(indexes.length);
    expect(values.at(-1).log.nodes).toHaveLength(24);
    expect(errors).toEqual([]);
  }
  expect(feeds[0].values.length + feeds[1].values.length).toBeGreaterThan(PUSHES_BEFORE_COMPILING + 10);
  await Promise.all(sockets.map(({ client }) => client.dispose()));
});

test("a move is pushed with no reading, and another change with one reading for all who follow it", async () => {
  const [ana, ben] = await site.people("Ana", "Ben");
  const id = await startedGame([ana, ben]);
  await playUntil([ana, ben], id, ({ prompt }) => prompt?.kind === "MOVEMENT");
  const mover = (await glance(ana, id)).prompt ? ana : ben;
  const input = keenAnswer(id, (await glance(mover, id)).prompt);
  const socket = mover.connect();
  const feeds = [1, 2, 3].map(() => socket.subscribe(VERSIONS, { id }));
  const allHave = (pushes) =>
    eventually(() => expect(feeds.map(({ values }) => values.length)).toEqual(Array(3).fill(pushes)));
  await allHave(1);
  const query = vi.spyOn(site.server.services.pool, "query");
  const reads = () => query.mock.calls.filter(([{ text }]) => /^select .* from "(games|records)"/s.test(text)).length;

  await mover.get("mutation($input: ActInput!) { act(input: $input) { version } }", { input });
  await allHave(2);
  expect(feeds[0].values[1].log.nodes).not.toEqual([]);
  // The move's own.
  expect(reads()).toBe(1);

  query.mockClear();
  await site.server.services.transaction((tx) => showToAll(tx, [id]));
  await allHave(3);
  expect(reads()).toBe(1);
  query.mockRestore();
  await socket.client.dispose();
});

test("news that is newer than the move which a reader has in hand is not taken for stale", async () => {
  const [ana, ben] = await site.people("Ana", "Ben");
  const id = await startedGame([ana, ben]);
  const moved = await loadGame(site.db, id);
  for (const player of [ana, ben]) await playUntil([player], id, ({ prompt }) => !prompt);

  const { items, stale } = await readItems(site.db, (await ana.get("{ me { id } }")).id, new Date(), { moved });
  expect(stale).toEqual([]);
  expect(items).toHaveLength(1);
  expect(moved.waits.map(({ id }) => id)).not.toContain(items[0].lead.waitId);
});

import { eq } from "drizzle-orm";
import { beforeAll, expect, test } from "vitest";
import { cardSets, inputs, snapshots } from "../../db/schema";
import { READS_PER_REQUEST } from "../limits";
import { FILE } from "../orders/testing/orders";
import { playUntil, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { refusalOf, type Visitor } from "../testing/visitor";

const site = siteForFile();

const ROLL = "{ round line rival card value die against againstDie win draw result outcome }";
const SUMMARY = `query($id: ID!) { game(id: $id) { summary {
  ending winner rounds finalMission failedCrisis finishLine
  parties { seat characters { card } combat { value } secretMissions missions { card completed } }
  roundEnds { round line combat } milestones { kind seat card round line }
  luck { seat rolls wins expectedWins overturned percentile verdict luckiest ${ROLL} unluckiest ${ROLL} }
} } }`;
const LOG = "query($id: ID!) { game(id: $id) { log(first: 1000) { nodes { type seat card } } } }";
const RESIGN = "mutation($id: ID!) { resign(gameId: $id) { status } }";
const summaryOf = async (player, id) => (await player.get(SUMMARY, { id })).summary;

let ana: Visitor, bo: Visitor, cy: Visitor, won: string;

beforeAll(async () => {
  [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
  won = await startedGame([ana, bo]);
  await playUntil([ana, bo], won, ({ seats, prompt }) => seats[1].isYou && prompt?.kind === "MOVEMENT");
  await bo.get(FILE, { id: won, steps: [{ kind: "MOVEMENT", round: 1, orders: [{ do: "REST" }] }] });
  await playUntil([ana, bo], won);
});

test("it tells who won and how, and hides nothing of the parties", async () => {
  const game = await ana.get("query($id: ID!) { game(id: $id) { round winner { index } } }", { id: won });
  const summary = await summaryOf(ana, won);
  expect(summary).toMatchObject({
    ending: "FINAL_MISSION",
    winner: game.winner.index,
    rounds: game.round,
    finalMission: "cornucopia",
  });
  expect(summary.roundEnds[0]).toMatchObject({ round: 0, combat: [6, 6] });
  expect(summary.roundEnds).toHaveLength(game.round + 1);
  for (const party of summary.parties) expect(party.secretMissions).toEqual([expect.any(String)]);
});

test("its lines are those of the viewer's own log, which their orders lengthen", async () => {
  const types = { MISSION: "missionCompleted", REVEAL: "finalRevealed", VICTORY: "gameEnded" };
  const lastLines = [];
  for (const player of [ana, bo]) {
    const { milestones, roundEnds, finishLine } = await summaryOf(player, won);
    const log = (await player.get(LOG, { id: won })).log.nodes;
    expect(new Set(milestones.map(({ kind }) => kind))).toEqual(new Set(Object.keys(types)));
    for (const { kind, seat, line } of milestones) expect(log[line]).toMatchObject({ type: types[kind], seat });
    for (const { line } of roundEnds.slice(0, -1)) expect(log[line].type).toBe("roundBegan");
    expect(log[finishLine]).toMatchObject({ type: "attempted", card: "cornucopia" });
    lastLines.push(milestones.at(-1).line);
  }
  expect(lastLines[1]).toBeGreaterThan(lastLines[0]);
});

test("a running or cancelled game has none, and a stranger finds no game", async () => {
  const id = await startedGame([ana, bo]);
  expect(await summaryOf(ana, id)).toBeNull();
  await ana.get(RESIGN, { id });
  expect(await bo.get(RESIGN, { id })).toEqual({ status: "CANCELLED" });
  expect(await summaryOf(ana, id)).toBeNull();
  expect(refusalOf(await cy.send(SUMMARY, { id: won }))).toMatchObject({ code: "NOT_FOUND" });
});

test("a player who resigned reads how it ended without them", async () => {
  const id = await startedGame([ana, bo]);
  await ana.get(RESIGN, { id });
  await playUntil([bo], id);
  expect(await summaryOf(ana, id)).toMatchObject({ ending: "FINAL_MISSION", winner: 1 });
});

test.each([
  ["summary", "game(id: $id) { summary { rounds } }"],
  ["groupScore", "game(id: $id) { groupScore { games } }"],
  ["gameExport", "gameExport(gameId: $id)"],
])("one request cannot ask for %s without end", async (_, field) => {
  const ask = (length) =>
    ana.send(`query($id: ID!) { ${Array.from({ length }, (_, at) => `a${at}: ${field}`).join(" ")} }`, { id: won });
  expect(refusalOf(await ask(READS_PER_REQUEST + 1)).reason).toBe("tooManyReads");
  expect((await ask(READS_PER_REQUEST)).errors).toBeUndefined();
});

test("it needs the record alone: no state, no moves and no cards", async () => {
  const before = await summaryOf(ana, won);
  for (const table of [snapshots, inputs]) await site.db.delete(table).where(eq(table.gameId, won));
  await site.db.update(cardSets).set({ content: {} });
  await site.restart();
  expect(await summaryOf(ana, won)).toEqual(before);
});

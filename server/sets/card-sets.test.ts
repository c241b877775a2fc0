import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test } from "vitest";
import { cardSets } from "../../db/schema";
import { parseCardSet } from "../../rules";
import { shortSet } from "../../rules/testing/short-set";
import { CREATE, look, openGame, playUntil, START } from "../testing/games";
import { brokenSet, hostSet } from "../testing/host-set";
import { siteForFile } from "../testing/site";
import { Visitor } from "../testing/visitor";

const SHELF = "{ cardSets { offered { id name file maxPlayers } refused { file problems } } }";
const SET = "query($id: ID!) { cardSet(id: $id) { name cards { name flavour } } }";
const NAMED = "query($id: ID!) { game(id: $id) { customSetName } }";
const INVITE = "query($code: String!) { invite(code: $code) { customSetName } }";

const site = siteForFile();
let ana: Visitor;
beforeAll(async () => {
  ana = await site.person("Ana");
});

const path = (file = "") => join(site.database.dataDir, "sets", file);
const drop = (file, data) => writeFileSync(path(file), JSON.stringify(data));
const offered = async () => (await ana.get(SHELF)).offered;
const names = async () => (await offered()).map(({ name }) => name);
const refusal = async (input) => (await ana.send(CREATE, { input })).errors[0].extensions;
afterEach(() => {
  for (const file of readdirSync(path())) rmSync(path(file), { recursive: true });
});

test("a file is offered, changed and withdrawn with no restart", async () => {
  expect(await offered()).toMatchObject([{ name: "A Day on the Farm", file: null }]);
  drop("mine.json", hostSet("Mine"));
  const [, first] = await offered();
  expect(first).toMatchObject({ name: "Mine", file: "mine.json", maxPlayers: 2 });
  expect(await refusal({ seats: 3, cardSetId: first.id })).toMatchObject({ reason: "setTooSmall", field: "seats" });

  drop("mine.json", hostSet("Mine, again"));
  expect(await names()).toEqual(["A Day on the Farm", "Mine, again"]);
  expect(await refusal({ seats: 2, cardSetId: first.id })).toMatchObject({ code: "NOT_FOUND", field: "cardSetId" });
  rmSync(path(), { recursive: true });
  expect(await names()).toEqual(["A Day on the Farm"]);
});

test("copies and files that are no sets are passed over", async () => {
  drop("a.JSON", hostSet("Mine"));
  drop("b.json", hostSet("Mine"));
  for (const file of ["notes.txt", "._a.json", "schema.json", "set.schema.json"]) drop(file, {});
  expect(await ana.get(SHELF)).toMatchObject({ offered: [{ file: null }, { file: "a.JSON" }], refused: [] });
});

test("a bad set is refused by file, card and field, logged once, and stops nothing", async () => {
  drop("bad.json", brokenSet());
  drop("good.json", hostSet("Good"));
  mkdirSync(path("folder.json"));
  await site.server.close();
  await site.start();
  const [shelf] = await Promise.all([ana.get(SHELF), ana.get(SHELF)]);
  expect(shelf.offered.map(({ file }) => file)).toEqual([null, "good.json"]);
  expect(shelf.refused).toEqual([
    { file: "bad.json", problems: [expect.stringMatching(/^bad\.json.*badger.*combat/)] },
    { file: "folder.json", problems: [expect.stringMatching(/^folder\.json/)] },
  ]);
  const inChinese = await ana.with({ "accept-language": "zh-TW" }).get(SHELF);
  expect(inChinese.refused[1].problems).toEqual([expect.stringContaining("這是資料夾")]);
  expect(JSON.stringify(shelf)).not.toContain(site.database.dataDir);
  expect(site.warnings.filter((line) => line.includes(JSON.stringify(shelf.refused[0].problems)))).toHaveLength(1);
  expect((await new Visitor(site).send(SHELF)).errors[0].extensions.code).toBe("UNAUTHENTICATED");

  drop("bad.json", hostSet("Mended"));
  expect(await names()).toContain("Mended");
});

test("a game keeps its set after the file has gone and the server has restarted, in either language", async () => {
  drop("mine.json", hostSet("Mine"));
  const [, { id: cardSetId }] = await offered();
  const { id, code } = await openGame([ana], { bots: 1, cardSetId });
  rmSync(path("mine.json"));
  await site.restart();

  const inChinese = ana.with({ "accept-language": "zh-TW" });
  expect(await inChinese.get(NAMED, { id })).toEqual({ customSetName: "Mine" });
  expect(await new Visitor(site).get(INVITE, { code })).toEqual({ customSetName: "Mine" });
  expect(await ana.get(NAMED, await openGame([ana], { seats: 2 }))).toEqual({ customSetName: null });
  const { cards } = await inChinese.get(SET, { id: cardSetId });
  expect(cards[0]).toEqual({ name: hostSet("Mine").characters[0].name.en, flavour: null });
  await ana.get(START, { id });
  await playUntil([inChinese], id);
  expect(await look(inChinese, id)).toMatchObject({ status: "FINISHED", cardSetId });
});

test("a stored set opens though today's checks would refuse it", async () => {
  const content = { ...shortSet.data, finals: [] };
  expect(parseCardSet(content).ok).toBe(false);
  const id = "a".repeat(64);
  await site.db.insert(cardSets).values({ id, content });
  expect((await ana.get(SET, { id })).name).toBe("A Day on the Farm");
});

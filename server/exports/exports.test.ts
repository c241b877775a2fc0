import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { apply, createGame, loadCardSet, prompts } from "../../rules";
import { asSuggested, FILE, offerTo } from "../orders/testing/orders";
import { glance, move, openGame, playUntil, START, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { refusalOf, Visitor } from "../testing/visitor";
import { exportedEntries, exportedMove, exportedSeat, gameFile } from "./format";
import { documented } from "./testing/docs";
import { parseExport } from "./verify/read-export";
import { verifyGame } from "./verify/verify-game";

const site = siteForFile();
const SEED = "query($id: ID!) { game(id: $id) { seedHash seed } }";
const EXPORT = "query($id: ID!) { gameExport(gameId: $id) }";
// What `printf %s SEED | sha256sum` prints for the test site's seed.
const HASH = "911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f";

let ana: Visitor;
let bo: Visitor;
let id: string;
const exportOf = async (player: Visitor, gameId = id) => JSON.parse(await player.get(EXPORT, { id: gameId }));

/** Bo plays part of the game by a plan. */
beforeAll(async () => {
  [ana, bo] = await site.people('Ana "<b>"', "Bo");
  id = await startedGame([ana, bo]);
  for (let isFiled = false; !isFiled; ) {
    const offer = await offerTo(bo, id);
    if (offer) isFiled = Boolean(await bo.get(FILE, asSuggested(id, offer)));
    else await move((await glance(bo, id)).prompt ? bo : ana, id);
  }
  await playUntil([ana, bo], id);
});

test("the hash is shown from the deal, and the seed only once the game is finished", async () => {
  const game = await openGame([ana, bo]);
  expect(await bo.get(SEED, game)).toEqual({ seedHash: null, seed: null });
  await ana.get(START, game);
  expect(await bo.get(SEED, game)).toEqual({ seedHash: HASH, seed: null });
  expect(refusalOf(await bo.send(EXPORT, game))).toMatchObject({ code: "CONFLICT", reason: "exportNotFinished" });
  expect((await bo.fetch(`/download/games/${game.id}`)).status).toBe(409);

  for (const player of [ana, bo]) await player.get("mutation($id: ID!) { resign(gameId: $id) { id } }", game);
  expect((await glance(bo, game.id)).status).toBe("CANCELLED");
  expect(await bo.get(SEED, game)).toEqual({ seedHash: HASH, seed: null });
  expect(refusalOf(await bo.send(EXPORT, game)).code).toBe("CONFLICT");

  expect(await bo.get(SEED, { id })).toEqual({ seedHash: HASH, seed: site.seed });
  const listed = await bo.get("{ myGames { nodes { status seed } } }");
  expect(listed.nodes).toEqual([
    { status: "CANCELLED", seed: null },
    { status: "FINISHED", seed: site.seed },
  ]);
});

test("an export holds the game, has nothing outside its format, and passes the check", async () => {
  const file = await exportOf(ana);
  expect(parseExport(file)).toEqual(file);
  expect(file).toMatchObject({ id, seed: site.seed, seedHash: HASH, exportedFor: 0 });
  expect(file.seats).toMatchObject([{ name: 'Ana "<b>"', kind: "person" }, { name: "Bo" }]);
  expect(JSON.stringify(file)).not.toContain("@example.org");
  expect(verifyGame(file, HASH).filter(({ isOk }) => !isOk)).toEqual([]);
});

test("its seed, cards and moves are enough to play the game again", async () => {
  const { seed, cardSet, moves, record } = await exportOf(ana);
  const set = loadCardSet(cardSet.content);
  const events = [];
  const hooks = { observe: ({ event }) => events.push(event) };
  let { state } = createGame(set, { players: 2, seed }, hooks);
  while (state.phase !== "over") {
    const [{ id: promptId, seat }] = prompts(set, state);
    const { options } = moves.find(({ prompt }) => prompt === promptId);
    state = apply(set, state, { seat, promptId, optionIds: options }, hooks).state;
  }
  expect(events).toEqual(record.flatMap(({ event }) => event ?? []));
});

test("a rival's export is the same whether a plan or a person gave the answers", async () => {
  const own = await exportOf(bo);
  expect(own.moves.filter(({ source }) => source === "order")).not.toEqual([]);
  expect(own.record.filter(({ kind, seat }) => kind === "note" && seat === 1)).not.toEqual([]);

  const byHand = await startedGame([ana, bo]);
  const asBefore = (gameId, prompt) => {
    const { options } = own.moves.find((each) => prompt.id.endsWith(`.${each.prompt}`));
    return { gameId, promptId: prompt.id, optionIds: options };
  };
  await playUntil([bo, ana], byHand, undefined, asBefore);
  const timeless = ({ id: _, startedAt, endedAt, moves, ...rest }) => ({
    ...rest,
    moves: moves.map((each) => (each.seat === 0 ? { ...each, at: "" } : each)),
  });
  expect(timeless(await exportOf(ana, byHand))).toEqual(timeless(await exportOf(ana)));
});

test("the file goes to a player, by cookie or token, and to nobody else", async () => {
  const path = `/download/games/${id}`;
  const response = await ana.fetch(path);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/json; charset=utf-8",
    "content-disposition": `attachment; filename=anima-table-game-${id.slice(0, 8)}.json`,
    "cache-control": "no-store",
  });
  const text = await ana.get(EXPORT, { id });
  expect(await response.text()).toBe(text);
  const { secret } = await ana.get('mutation { createApiToken(name: "script") { secret } }');
  const script = new Visitor(site, { authorization: `Bearer ${secret}`, "accept-encoding": "identity" });
  expect(await (await script.fetch(path)).text()).toBe(text);

  const cy = await site.person("Cy");
  const refused = async (visitor: Visitor, where = path) => {
    const reply = await visitor.fetch(where);
    return [reply.status, refusalOf(await reply.json()).code];
  };
  expect(await refused(cy)).toEqual([404, "NOT_FOUND"]);
  expect(await refused(ana, "/download/games/nonsense")).toEqual([404, "NOT_FOUND"]);
  expect(await refused(new Visitor(site))).toEqual([401, "UNAUTHENTICATED"]);
  expect(await refused(new Visitor(site, { authorization: "Bearer wrong" }))).toEqual([401, "UNAUTHENTICATED"]);
  expect(await refused(ana.with({ origin: "https://elsewhere.example" }))).toEqual([403, "FORBIDDEN"]);
  expect(refusalOf(await cy.send(EXPORT, { id })).code).toBe("NOT_FOUND");
});

test("the docs describe every field, kind of entry and event, and no other", async () => {
  expect(documented("The file")).toEqual(Object.keys(gameFile.shape));
  expect(documented("Seats")).toEqual(Object.keys(exportedSeat.shape));
  expect(documented("Moves")).toEqual(Object.keys(exportedMove.shape));
  expect(documented("The record")).toEqual(exportedEntries.map(({ shape }) => shape.kind.value));
  expect(documented("The record", 1)).toEqual(exportedEntries.flatMap(({ shape }) => Object.keys(shape).slice(1)));

  const { open, secrets, hidden } = (await exportOf(ana)).record[0].table;
  expect(documented("Tables and patches", 1)).toEqual([open, secrets[0], hidden].flatMap(Object.keys));
  const events = readFileSync("rules/engine/events.ts", "utf8")
    .split("interface PartyEvents")[1]
    .split("type Tagged")[0];
  expect(documented("Events").sort()).toEqual(events.match(/(?<=^ {2})\w+(?=:)/gm).sort());
});

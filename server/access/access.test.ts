import { afterAll, beforeAll, expect, test } from "vitest";
import { dueWork } from "../../db/schema";
import { sceneForFile } from "../notifications/testing/scene";
import { startReceiver } from "../outbound/testing/receiver";
import { eventually, refusalOf } from "../testing/visitor";
import { ACCOUNT_ROWS } from "./testing/account-rows";
import { documentFor, ROOTS, rootField } from "./testing/documents";
import { GAME_ROWS } from "./testing/game-rows";
import { leaksIn } from "./testing/leaks";
import { NULL, YES } from "./testing/outcomes";
import { gather, layTable, type People, ROLES } from "./testing/scene";
import { rowsAbout } from "./testing/stored";

const ROWS = { ...GAME_ROWS, ...ACCOUNT_ROWS };
const fieldOf = (title) => title.split(",")[0];
const OUTSIDERS = ["spectator", "stranger", "signedOut"];

const surroundings = sceneForFile();
let receiver: Awaited<ReturnType<typeof startReceiver>>;
beforeAll(async () => {
  receiver = await startReceiver();
  surroundings.site.server.services.config.rateLimits = "off";
  surroundings.config.outboundAllow.push(receiver.origin);
  Object.assign(surroundings, { webhookOrigin: receiver.origin });
});
afterAll(() => receiver.close());

async function ask(field, row, scene) {
  const { operation, field: definition } = rootField(field);
  const given = { gameId: scene.gameId, ...(await row.args?.(scene)) };
  const variables = Object.fromEntries(definition.args.map(({ name }) => [name, given[name]]));
  if (operation !== "subscription") {
    const { data, errors } = await scene.caller.send(documentFor(field), variables);
    return { values: errors ? [] : [data[field]], errors: errors ?? [] };
  }
  const socket = scene.caller.connect();
  const feed = socket.subscribe(documentFor(field), variables);
  await eventually(async () => {
    if (scene.role !== "signedOut") await row.provoke?.(scene);
    expect([...feed.values, ...feed.errors]).not.toEqual([]);
  });
  await socket.client.dispose();
  return feed;
}

test("every query, mutation and subscription has its row, and every row its field", () => {
  const fields = Object.values(ROOTS).flatMap((root) => Object.keys(root.getFields()));
  expect([...new Set(Object.keys(ROWS).map(fieldOf))].sort()).toEqual(fields.sort());
});

test("what the player is shown would count as a leak to anyone else", async () => {
  const people = await gather(surroundings);
  const scene = { ...surroundings, ...people, ...(await layTable(surroundings, people, "running")) };
  const reply = await ask("game", ROWS.game, { ...scene, caller: people.player });
  const leaksTo = (role) => [...new Set(leaksIn(reply, { ...scene, role }, ROWS.game))].sort();
  const cards = ["candidates", "hand", "secretMissions"];
  expect(leaksTo("seat")).toEqual(cards);
  expect(leaksTo("spectator")).toEqual([...cards, "gameId", "name", "playerId", "spectatorCode"].sort());
});

test.each(Object.entries(ROWS))("%s", async (title, row) => {
  const { site, pass } = surroundings;
  const expected = Object.fromEntries(ROLES.map((role, at) => [role, row.outcomes[at]]));
  // Refusals and outsiders first, since they leave the stage as it was.
  const order = [...OUTSIDERS, "seat", "token", "player"].sort((a, b) => (expected[a] === YES) - (expected[b] === YES));
  const found = {};
  let people: People | undefined;
  let table: Record<string, string> | undefined;
  for (const role of order) {
    people ??= await gather(surroundings);
    if (!table) {
      table = await layTable(surroundings, people, row.stage);
      Object.assign(table, await row.prepare?.({ ...surroundings, ...people, ...table }));
      await pass();
      await site.db.delete(dueWork);
    }
    const scene = { ...surroundings, ...people, ...table, role, caller: people[role] };
    const stored = () => rowsAbout(site.db, [people.playerId, table.gameId].filter(Boolean));
    const before = await stored();
    const { values, errors } = await ask(fieldOf(title), row, scene);
    found[role] = errors.length > 0 ? refusalOf({ errors }).code : values[0] === null ? NULL : YES;
    expect(leaksIn([values, errors], scene, row), `shown to ${role}`).toEqual([]);

    const after = await stored();
    const mayChange = found[role] === YES && (row.admits || !OUTSIDERS.includes(role));
    if (!mayChange) expect(after, `changed by ${role}`).toEqual(before);
    if (after.join() === before.join()) continue;
    table = undefined;
    if (row.spends) people = undefined;
  }
  expect(found).toEqual(expected);
});

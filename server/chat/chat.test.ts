import { describe, expect, test } from "vitest";
import { chatMessages, dueWork } from "../../db/schema";
import { sceneForFile } from "../notifications/testing/scene";
import { deleteAccount, glance, INBOX, JOIN, openGame, playUntil, START } from "../testing/games";
import { eventually, refusalOf } from "../testing/visitor";
import { MESSAGE_MAX, MESSAGES_FROM_PLAYER } from "./limits";

const scene = sceneForFile();
const { site } = scene;

const MESSAGE = "number text authorName seat isYours";
const SEND = `mutation($id: ID!, $text: String!, $key: String) {
  sendChatMessage(gameId: $id, text: $text, key: $key) { ${MESSAGE} } }`;
const PAGE = `query($id: ID!, $first: Int, $after: String, $last: Int, $before: String) { chat(gameId: $id) {
  unreadCount messages(first: $first, after: $after, last: $last, before: $before) {
    nodes { ${MESSAGE} } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } } }`;
const READ = "mutation($id: ID!, $upTo: Int!) { markChatRead(gameId: $id, upTo: $upTo) { unreadCount } }";
const FOLLOW = "subscription($id: ID!) { chatChanged(gameId: $id) { messages { nodes { text } } } }";
const UNREAD = "{ unreadChats { gameId count } }";
const REMOVE = "mutation($id: ID!, $seat: Int!) { removePlayer(gameId: $id, seat: $seat) { id } }";

const say = (player, id, text, key?) => player.get(SEND, { id, text, key });
const textsOf = (chat) => chat?.messages.nodes.map(({ text }) => text);
const read = async (player, id) => textsOf(await player.get(PAGE, { id }));

async function lobby(seats = 2) {
  const [ana, ben] = await site.people("Ana", "Ben");
  return { ana, ben, ...(await openGame([ana, ben], { seats })) };
}

test("a table talks in the lobby, in play and after the end", async () => {
  const { ana, ben, id } = await lobby();
  const feed = ben.connect().subscribe(FOLLOW, { id });
  await say(ana, id, "Ready?");
  await ana.get(START, { id });
  await say(ben, id, "Good luck");
  expect((await playUntil([ana, ben], id)).status).toBe("FINISHED");
  await say(ana, id, "Well played");
  expect((await ben.get(PAGE, { id })).messages.nodes).toEqual([
    { number: 1, text: "Ready?", authorName: "Ana", seat: 0, isYours: false },
    { number: 2, text: "Good luck", authorName: "Ben", seat: 1, isYours: true },
    { number: 3, text: "Well played", authorName: "Ana", seat: 0, isYours: false },
  ]);
  await eventually(() => expect(textsOf(feed.values.at(-1))).toEqual(["Ready?", "Good luck", "Well played"]));
});

test("a message raises no version, and sends no notification, mail or push", async () => {
  const { ana, ben, id } = await lobby(3);
  await scene.withMail(ben);
  await scene.withPush(ben);
  const before = await glance(ben, id);
  await say(ana, id, "Hello");
  await ben.get(READ, { id, upTo: 1 });
  expect(await glance(ben, id)).toEqual(before);
  expect(await ben.get(INBOX)).toEqual([]);
  expect(await site.db.$count(dueWork)).toBe(0);
});

test("whoever has a seat reads all of it, and whoever loses theirs reads none", async () => {
  const { ana, ben, id, code } = await lobby(3);
  const cy = await site.person("Cy");
  await say(ben, id, "Early");
  expect(refusalOf(await cy.send(PAGE, { id })).code).toBe("NOT_FOUND");
  await cy.get(JOIN, { code });
  expect(await read(cy, id)).toEqual(["Early"]);
  expect(await cy.get(UNREAD)).toEqual([{ gameId: id, count: 1 }]);
  await say(cy, id, "Hi");

  const feed = ben.connect().subscribe(FOLLOW, { id });
  await eventually(() => expect(feed.values).toHaveLength(1));
  await ana.get(REMOVE, { id, seat: 1 });
  await eventually(() => expect(feed.ended).toBe(true));
  await say(ana, id, "Later");
  for (const operation of [PAGE, SEND, READ]) {
    expect(refusalOf(await ben.send(operation, { id, text: "Hey", upTo: 1 })).code).toBe("NOT_FOUND");
  }
  expect(await ben.get(UNREAD)).toEqual([]);
  expect((await ana.get(PAGE, { id })).messages.nodes[0]).toMatchObject({ authorName: "Ben", seat: null });
});

test("the unread mark follows the account, and neither moves back nor runs ahead", async () => {
  const { ana, ben, id } = await lobby();
  const phone = ben.connect().subscribe("subscription { unreadChatsChanged { gameId count } }");
  for (const text of ["One", "Two", "Three"]) await say(ana, id, text);
  await say(ben, id, "My own");
  await eventually(() => expect(phone.values.at(-1)).toEqual([{ gameId: id, count: 3 }]));
  expect(await ben.get(READ, { id, upTo: 2 })).toEqual({ unreadCount: 1 });
  for (const upTo of [1, -5]) expect(await ben.get(READ, { id, upTo })).toEqual({ unreadCount: 1 });
  expect(await ben.get(READ, { id, upTo: 1000 })).toEqual({ unreadCount: 0 });
  await eventually(() => expect(phone.values.at(-1)).toEqual([]));
  await say(ana, id, "Five");
  expect(await ben.get(UNREAD)).toEqual([{ gameId: id, count: 1 }]);
  expect(await ana.get(UNREAD)).toEqual([{ gameId: id, count: 1 }]);
});

test("a send that is tried again, even at once, is one message", async () => {
  const { ana, ben, id } = await lobby();
  const tries = await Promise.all([1, 2, 3].map(() => say(ana, id, "Once", "k-1")));
  expect(tries).toEqual(Array(3).fill({ number: 1, text: "Once", authorName: "Ana", seat: 0, isYours: true }));
  await say(ben, id, "Same key, other player", "k-1");
  await Promise.all([say(ana, id, "No key"), say(ana, id, "No key")]);
  expect(await read(ana, id)).toEqual(["Once", "Same key, other player", "No key", "No key"]);
  for (const key of ["", "a\0", "k".repeat(65)]) {
    expect(refusalOf(await ana.send(SEND, { id, text: "x", key })).field).toBe("key");
  }
});

test("paging misses and repeats nothing while messages arrive", async () => {
  const { ana, ben, id } = await lobby();
  for (const text of "abcde") await say(ana, id, text);
  const latest = await ben.get(PAGE, { id, last: 2 });
  await say(ana, id, "f");
  const middle = await ben.get(PAGE, { id, last: 2, before: latest.messages.pageInfo.startCursor });
  const first = await ben.get(PAGE, { id, last: 2, before: middle.messages.pageInfo.startCursor });
  const since = await ben.get(PAGE, { id, after: latest.messages.pageInfo.endCursor });
  const pages = [first, middle, latest, since];
  expect(pages.map((page) => textsOf(page).join(""))).toEqual(["a", "bc", "de", "f"]);
  expect(pages.map(({ messages }) => messages.pageInfo.hasPreviousPage)).toEqual([false, true, true, true]);
  expect((await ben.get(PAGE, { id, first: 5 })).messages.pageInfo.hasNextPage).toBe(true);
  for (const page of [{ before: "nonsense" }, { last: -1 }, { first: 1, last: 1 }]) {
    expect(refusalOf(await ben.send(PAGE, { id, ...page })).code).toBe("BAD_USER_INPUT");
  }
});

describe("text", () => {
  test("comes back as it was sent", async () => {
    const { ana, ben, id } = await lobby();
    const texts = [
      "<img src=x onerror=alert(1)>",
      "'); drop table users;--",
      "一\n\n二\t三",
      "👨‍👩‍👧",
      "\u202eabc שלום",
    ];
    texts.push("🎲".repeat(MESSAGE_MAX));
    for (const text of texts) await say(ana, id, text);
    await say(ana, id, "  from\r\nWindows \n");
    expect(await read(ben, id)).toEqual([...texts, "from\nWindows"]);
  });

  test("is refused if it is empty, invisible, broken or too long", async () => {
    const { ana, id } = await lobby();
    for (const text of ["", " \n", "\u200b\u202e", "a\0b", "a\u001b[2J", "\ud83d", "x".repeat(MESSAGE_MAX + 1)]) {
      expect(refusalOf(await ana.send(SEND, { id, text }))).toMatchObject({ code: "BAD_USER_INPUT", field: "text" });
    }
    expect(await read(ana, id)).toEqual([]);
  });
});

test("a flood is stopped for a minute, but a second try at a message that arrived is not", async () => {
  const { ana, ben, id } = await lobby();
  for (let at = 0; at < MESSAGES_FROM_PLAYER.most; at++) await say(ana, id, "Hi", `k${at}`);
  expect(refusalOf(await ana.send(SEND, { id, text: "More" })).code).toBe("RATE_LIMITED");
  expect((await say(ana, id, "Hi", "k0")).number).toBe(1);
  await say(ben, id, "Calm down");
  await scene.pass(MESSAGES_FROM_PLAYER.perMs);
  expect((await say(ana, id, "More")).number).toBe(MESSAGES_FROM_PLAYER.most + 2);
});

test("a deleted account's messages are erased, from open screens too, and later ones are still unread", async () => {
  const [ana, ben, cy] = await site.people("Ana", "Ben", "Cy");
  const id = await scene.start([ana, ben, cy]);
  await say(ana, id, "Stays");
  await say(ben, id, "Ben's address");
  await ana.get(READ, { id, upTo: 2 });
  const feed = ana.connect().subscribe(FOLLOW, { id });
  await eventually(() => expect(feed.values).toHaveLength(1));
  expect((await deleteAccount(ben)).errors).toBeUndefined();
  await eventually(() => expect(textsOf(feed.values.at(-1))).toEqual(["Stays"]));
  expect(JSON.stringify(await site.db.select().from(chatMessages))).not.toContain("Ben's address");
  await say(cy, id, "Where did he go?");
  expect(await ana.get(UNREAD)).toEqual([{ gameId: id, count: 1 }]);
});

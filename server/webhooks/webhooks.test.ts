import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { users, waits } from "../../db/schema";
import { lockGame } from "../games/game";
import { announce } from "../notifications/announce";
import { startReceiver } from "../outbound/testing/receiver";
import { TestClock } from "../testing/clock";
import { ACT, glance, keenAnswer, openGame, playUntil, START } from "../testing/games";
import { siteForFile } from "../testing/site";
import { refusalOf, type Visitor } from "../testing/visitor";
import { beat } from "../work/heartbeat";
import { FAILURES_TO_STOP, GRACE_MS, TESTS } from "./limits";
import { queueWebhook } from "./queue";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DISCORD_ID = "123456789012345678";
const FIELDS = "id app host language status problem lastSentAt canChange myMention";
const READ = `query($id: ID!) { tableWebhook(gameId: $id) { ${FIELDS} } }`;
const SET = `mutation($id: ID!, $url: String, $language: WebhookLanguage) {
  setTableWebhook(gameId: $id, url: $url, language: $language) { ${FIELDS} } }`;
const TEST = `mutation($id: ID!) { testTableWebhook(gameId: $id) { ${FIELDS} } }`;
const REMOVE = "mutation($id: ID!) { removeTableWebhook(gameId: $id) }";
const MENTION =
  "mutation($id: ID!, $member: String) { setWebhookMention(gameId: $id, memberId: $member) { myMention } }";

const receiver = await startReceiver();
afterAll(receiver.close);
const clock = new TestClock();
const config = { outboundAllow: [receiver.origin], publicUrl: "https://anima.example.org" };
const site = siteForFile({ now: clock.now, config });
const pass = (ms) => clock.pass(site.server.services, ms);

let [ana, ben, cy]: Visitor[] = [];
beforeAll(async () => {
  [ana, ben, cy] = await site.people("Ana", "Ben", "@everyone *Cy*");
});

/** A lobby with a webhook of its own. `news` takes the lines that arrived since it was last asked, by message. */
async function table(players = [ana, ben], input = {}) {
  const { id } = await openGame(players, input);
  const path = `/${randomUUID()}`;
  await players[0].get(SET, { id, url: receiver.origin + path });
  const bodies = () => receiver.requests.filter((each) => each.path === path).map(({ body }) => JSON.parse(body));
  let taken = 0;
  const news = () =>
    bodies().flatMap(({ content }, at) => (at === taken && ++taken ? [content.split("\n").slice(0, -2)] : []));
  const replyWith = (status, headers = {}) =>
    receiver.replies.set(path, (response) => response.writeHead(status, headers).end());
  return { id, path, bodies, news, replyWith };
}

/** Started, with the news of the start already taken, and both players asked to set up. */
async function started(players = [ana, ben], input = {}) {
  const made = await table(players, input);
  await players[0].get(START, { id: made.id });
  await pass(0);
  expect(made.news()).toEqual([["The game has started."]]);
  return made;
}

async function answerAll(player, id) {
  let game = await glance(player, id);
  while (game.prompt) game = await player.get(ACT, { input: keenAnswer(id, game.prompt) });
}

test("the address is never given back, and only the host or whoever added it may change it", async () => {
  const { id } = await openGame([ana, ben, cy]);
  expect(await ben.get(READ, { id })).toBeNull();
  expect(refusalOf(await ben.send(SET, { id, url: "my channel" }))).toMatchObject({ field: "url" });
  const set = await ben.with({ "accept-language": "zh-TW" }).get(SET, { id, url: `${receiver.origin}/secret` });
  expect(set).toMatchObject({ host: "127.0.0.1", language: "ZH_HANT", status: "UNTRIED", canChange: true });
  expect(JSON.stringify(set)).not.toContain("secret");
  expect(await cy.get(READ, { id })).toEqual({ ...set, canChange: false });
  for (const change of [SET, REMOVE]) expect(refusalOf(await cy.send(change, { id })).code).toBe("FORBIDDEN");
  expect(await ana.get(SET, { id, language: "EN" })).toEqual({ ...set, language: "EN" });
  await ana.get(REMOVE, { id });
  expect(refusalOf(await ben.send(TEST, { id })).code).toBe("NOT_FOUND");
});

test("to a stranger there is no such game", async () => {
  const { id, bodies } = await table();
  for (const each of [READ, SET, TEST, REMOVE, MENTION]) {
    expect(refusalOf(await cy.send(each, { id })).code).toBe("NOT_FOUND");
  }
  expect(bodies()).toEqual([]);
});

test("a test names its sender as text, in the table's language, and cannot be sent without end", async () => {
  const { id, bodies } = await table([ana, cy]);
  await ana.get(SET, { id, language: "ZH_HANT" });
  await cy.get(MENTION, { id, member: DISCORD_ID });
  expect(await cy.get(TEST, { id })).toMatchObject({ status: "WORKING", lastSentAt: clock.now().toISOString() });
  const name = "@\u200beveryone \\*Cy\\*";
  expect(bodies()[0].content.split("\n")).toEqual([
    `${name} <@${DISCORD_ID}> 傳送了這則測試訊息。這一桌的消息會出現在這裡。`,
    `Anima Table · Ana、${name}`,
    `<https://anima.example.org/games/${id}>`,
  ]);
  for (let sent = 1; sent < TESTS.most; sent++) await cy.get(TEST, { id });
  expect(refusalOf(await cy.send(TEST, { id })).code).toBe("RATE_LIMITED");
});

test("waits that fall due together are one message, sent once, mentioning only who opted in", async () => {
  const { id, news, bodies } = await started();
  await ben.get(MENTION, { id, member: DISCORD_ID });
  await ana.get(MENTION, { id, member: "876543210987654321" });
  expect(await ana.get(MENTION, { id, member: null })).toEqual({ myMention: null });
  await pass(GRACE_MS.slow);
  expect(news()).toEqual([["Ana, it is your turn.", `Ben <@${DISCORD_ID}>, it is your turn.`]]);
  expect(bodies().at(-1).allowed_mentions.users).toEqual([DISCORD_ID]);
  await pass(HOUR);
  expect(news()).toEqual([]);
});

test("a game that is played at once is two messages: its start and its end", async () => {
  const { id, news } = await started();
  await playUntil([ana, ben], id);
  await pass(HOUR);
  expect(news()).toEqual([[expect.stringMatching(/^The game is over/)]]);
});

test("a live game's wait must last longer to be posted, and gives its deadline", async () => {
  const { id, news } = await started([ana, ben], { clock: "LIVE" });
  await answerAll(ben, id);
  await pass(GRACE_MS.live - 1);
  expect(news()).toEqual([]);
  await pass(1);
  const { dueAt } = await ana.get("query($id: ID!) { game(id: $id) { dueAt } }", { id });
  expect(news()).toEqual([[`Ana, it is your turn. Move by <t:${Math.floor(Date.parse(dueAt) / 1000)}:f>.`]]);
});

test("a private wait is never posted, whatever is said about it", async () => {
  const { id, news } = await started();
  await site.server.services.transaction(async (tx) => {
    const [{ id: waitId, seat }] = await tx
      .update(waits)
      .set({ isPrivate: true })
      .where(eq(waits.gameId, id))
      .returning();
    const about = { seat, waitId, isPrivate: true };
    const all = [
      { kind: "YOUR_TURN", ...about },
      { kind: "TIME_LOW", ...about },
      { kind: "NUDGED", ...about, by: 1 - seat },
      { kind: "MOMENT_MISSED", seat },
    ] as const;
    await announce(tx, await lockGame(tx, id), all, clock.now());
  });
  await pass(HOUR);
  expect(news()).toEqual([]);
});

test("a wait that was private in between is posted as late as a new one would be", async () => {
  const { id, news } = await started();
  await answerAll(ben, id);
  await pass(GRACE_MS.slow - 1);
  await site.server.services.transaction(async (tx) => {
    const game = await lockGame(tx, id);
    const [{ id: waitId, seat }] = game.waits;
    await queueWebhook(tx, game, [{ kind: "YOUR_TURN", seat, waitId, isPrivate: false }], clock.now());
  });
  await pass(GRACE_MS.slow - 1);
  expect(news()).toEqual([]);
  await pass(HOUR);
  expect(news()).toEqual([["Ana, it is your turn."]]);
});

test("a sleeper's turn is held until they wake, which downtime in the night does not put off", async () => {
  const dee = await site.person("Dee");
  const minutes = Math.floor(clock.now().getTime() / MINUTE) % 1440;
  const hours = { timeZone: "UTC", sleepFrom: minutes, sleepTo: (minutes + 300) % 1440 };
  await site.db.update(users).set(hours).where(eq(users.name, "Dee"));
  const { id, news } = await started([ana, dee]);
  await dee.get(MENTION, { id, member: DISCORD_ID });
  await pass(HOUR);
  clock.skip(3 * HOUR);
  await beat(site.server.services);
  expect(news()).toEqual([["Ana, it is your turn."]]);
  await pass(HOUR);
  expect(news()).toEqual([[`Dee <@${DISCORD_ID}>, it is your turn.`]]);
});

test("a busy receiver is left alone for as long as it asks, and then sent only what is still true", async () => {
  const { id, news, replyWith } = await started();
  replyWith(429, { "retry-after": "600" });
  await pass(GRACE_MS.slow);
  expect(news()).toHaveLength(1);
  expect(await ben.get(READ, { id })).toMatchObject({ status: "FAILING", problem: "UNREACHABLE" });
  replyWith(204);
  await answerAll(ben, id);
  await pass(10 * MINUTE - 1);
  expect(news()).toEqual([]);
  await pass(1);
  expect(news()).toEqual([["Ana, it is your turn."]]);
  expect(await ben.get(READ, { id })).toMatchObject({ status: "WORKING", problem: null });
});

test("a deleted webhook is given up at once, and a good test starts it again", async () => {
  const { id, path, news, replyWith } = await started();
  replyWith(404);
  await pass(GRACE_MS.slow);
  await answerAll(ben, id);
  await pass(HOUR);
  expect(news()).toHaveLength(1);
  expect(await ben.get(READ, { id })).toMatchObject({ status: "STOPPED", problem: "GONE" });
  expect(site.warnings.join()).toContain(id);
  expect(site.warnings.join()).not.toContain(path);
  replyWith(200);
  expect(await ben.get(TEST, { id })).toMatchObject({ status: "WORKING" });
  await pass(GRACE_MS.slow);
  expect(news()).toEqual([[expect.stringContaining("test")], ["Ana, it is your turn."]]);
});

test("a receiver that stays broken is tried less and less, and in the end given up", async () => {
  const { id, news, replyWith } = await started();
  replyWith(503);
  const tries = [];
  for (let minute = 0; minute < 8; minute++) tries.push(await pass(MINUTE).then(() => news().length));
  expect(tries).toEqual([1, 1, 0, 1, 0, 0, 0, 1]);
  for (let hour = 0; hour < FAILURES_TO_STOP; hour++) await pass(HOUR);
  expect(news()).toHaveLength(FAILURES_TO_STOP - 4);
  expect(await ben.get(READ, { id })).toMatchObject({ status: "STOPPED", problem: "UNREACHABLE" });
});

test("news that was waiting goes with a removed webhook", async () => {
  const { id, news } = await started();
  await ana.get(REMOVE, { id });
  await pass(HOUR);
  expect(news()).toEqual([]);
});

import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { channelSettings, destinations, users } from "../../db/schema";
import { postgresUrl } from "../../db/testing/database";
import { HOUR, MINUTE, SECOND } from "../clocks/limits";
import { SLEEP } from "../clocks/testing/table";
import { asSuggested, FILE, offerTo, pick, stage } from "../orders/testing/orders";
import { glance, look, move, openGame, playUntil, START } from "../testing/games";
import { Site } from "../testing/site";
import { eventually } from "../testing/visitor";
import {
  BACK_OFF_MS,
  DELIVERIES_AT_ONCE,
  LEAVING_MS,
  LIVE_MAIL_AFTER_MS,
  MAILS_AT_ONCE,
  PRESENCE_MS,
  PUT_OFF_MAX_MS,
} from "./limits";
import { linkIn } from "./testing/mail-server";
import { PRESENCE, SET_CHANNEL, SETTINGS, sceneForFile } from "./testing/scene";

const scene = sceneForFile();
const { site, clock, pass, start, finishWait, withPush } = scene;
const run = (player, field, id, rest = "") =>
  player.get(`mutation($id: ID!) { ${field}(gameId: $id ${rest}) { id } }`, { id });
const subjects = (mails) => mails().map(({ subject }) => subject);

/** As `scene.withMail`, without the mail that verifies the address, which is slow and has tests of its own. */
async function withMail({ email: address }) {
  const [{ userId }] = await site.db.select({ userId: users.id }).from(users).where(eq(users.email, address));
  const channel = { userId, channel: "EMAIL" as const };
  await site.db.insert(destinations).values({ ...channel, address, status: "VERIFIED", createdAt: clock.now() });
  await site.db.insert(channelSettings).values({ ...channel, isOn: true });
  return () => scene.smtp.mailsTo(address);
}

/** Ana hosts, and Bo has both channels on. */
async function pair(hostName = "Ana") {
  const [ana, bo] = await site.people(hostName, "Bo");
  return { ana, bo, mails: await withMail(bo), device: await withPush(bo) };
}

/** Bo is asleep from now on, for so many hours. */
function fallAsleep(player, hours) {
  const from = clock.now().getUTCHours() * 60 + clock.now().getUTCMinutes();
  return player.get(SLEEP, { input: { timeZone: "UTC", from, to: (from + hours * 60) % 1440 } });
}

describe("a mail", () => {
  test("says what is asked, by when in the player's zone, and where", async () => {
    const { ana, bo, mails } = await pair();
    await bo.get(SLEEP, { input: { timeZone: "Asia/Taipei", from: 0, to: 0 } });
    const id = await start([ana, bo], { clock: "DAY" });
    await pass();
    const [mail] = mails();
    const { prompt, dueAt } = await bo.get("query($id: ID!) { game(id: $id) { dueAt prompt { text } } }", { id });
    const inTaipei = new Date(Date.parse(dueAt) + 8 * HOUR).toISOString().slice(11, 16);
    expect(mail.subject).toBe("The game with Ana has started, and it’s your turn.");
    for (const part of [mail.text, mail.html]) {
      for (const wanted of [prompt.text, `${inTaipei} GMT+8`, `/games/${id}`]) expect(part).toContain(wanted);
    }
  });

  test("tells what happened, in the language that the player last used, and leaves the recap unseen", async () => {
    const [ana, bo] = await site.people("Ana", "Bo");
    const id = await start([ana, bo]);
    await playUntil([ana, bo], id, (game) => game.prompt?.options.some(({ kind }) => kind === "REVEAL"));
    const mails = await withMail(bo);
    const feed = bo.connect({ locale: "zh-Hant" }).subscribe("subscription { notificationsChanged { id } }");
    await eventually(() => expect(feed.values).toHaveLength(1));
    await finishWait(bo, id);
    await pass(MINUTE);
    await finishWait(ana, id);
    await pass(PRESENCE_MS);
    const RECAP = "query($id: ID!) { game(id: $id) { recap { lines { text } } } }";
    const { recap } = await bo.with({ "accept-language": "zh-TW" }).get(RECAP, { id });
    expect(recap.lines.length).toBeGreaterThan(0);
    for (const { text } of recap.lines) expect(mails().at(-1).text).toContain(`- ${text}\n`);
    expect(mails().at(-1).html).toContain('<html lang="zh-Hant">');
  });

  test.each(['<a href="//x">$& Ana</a>', "=?utf-8?q?Bank=0D=0ABcc:_x?=", "小明, <e@example.org>"])(
    "keeps the name %s as text",
    async (name) => {
      const { ana, bo, mails, device } = await pair(name);
      await start([ana, bo]);
      await pass();
      const [mail] = mails();
      expect(mail.subject).toBe(`The game with ${name} has started, and it’s your turn.`);
      expect(mail.recipients).toEqual([bo.email]);
      expect(mail.text).toContain(name);
      expect(mail.html).not.toMatch(/href="\/\/x"|<e@/);
      expect(device.pushes[0].body).toContain(name);
    },
  );
});

test("each wait brings one message on each channel, however many prompts it has", async () => {
  const { ana, bo, mails, device } = await pair();
  const id = await start([ana, bo]);
  let waits = 0;
  while (waits < 3) {
    await finishWait(ana, id);
    waits++;
    await pass(PRESENCE_MS);
    while ((await glance(bo, id)).prompt) {
      await pass(HOUR);
      expect([mails().length, device.pushes.length]).toEqual([waits, waits]);
      await move(bo, id);
    }
  }
  expect(new Set(mails().map(({ messageId }) => messageId)).size).toBe(3);
});

test("a prompt that an order answered brings nothing", async () => {
  const players = await site.people("Ana", "Bo");
  const id = await start(players);
  for (const player of players) await finishWait(player, id);
  const [mover, planner] = (await glance(players[0], id)).isYourTurn ? players : players.toReversed();
  const mails = await withMail(planner);
  await planner.get(FILE, asSuggested(id, await offerTo(planner, id)));
  while (!(await look(planner, id)).log.nodes.some(({ isOrder }) => isOrder)) await move(mover, id);
  await pass(HOUR);
  expect([mails(), await planner.get("{ notifications { id } }")]).toEqual([[], []]);
});

test.runIf(postgresUrl)("two nodes send each piece of news once", async () => {
  const other = await new Site({ now: clock.now, config: scene.config }).start(site.database);
  const { ana, bo, mails } = await pair();
  await fallAsleep(bo, 1);
  const ids = await Promise.all(Array.from({ length: DELIVERIES_AT_ONCE + 4 }, () => start([ana, bo])));
  await pass();
  const nudges = setInterval(() => other.server.services.hub.hear("work"), 2);
  await pass(HOUR).finally(() => clearInterval(nudges));
  await pass(HOUR);
  await other.server.close();
  expect([subjects(mails), other.errors]).toEqual([[`${ids.length} updates from your games`], []]);
});

test("each channel sends only its own kinds", async () => {
  const { ana, bo, mails, device } = await pair();
  await bo.get(SET_CHANNEL, { channel: "EMAIL", kinds: ["TIME_LOW", "GAME_STARTED"] });
  await bo.get(SET_CHANNEL, { channel: "PUSH", kinds: ["YOUR_TURN"] });
  await start([ana, bo], { clock: "DAY" });
  await pass();
  await pass(29 * HOUR);
  expect(subjects(mails)).toEqual(["The game with Ana has started.", "Your time is running low in the game with Ana."]);
  expect(device.pushes.map(({ title }) => title)).toEqual(["Your turn"]);
});

test("a live game's turn is pushed at once, to be kept until its deadline, and mailed if it lasts", async () => {
  const { ana, bo, mails, device } = await pair();
  await start([ana, bo], { clock: "LIVE" });
  await pass(SECOND);
  expect([mails().length, device.pushes.length]).toEqual([0, 1]);
  expect(Number(device.headers[0].ttl)).toBeLessThanOrEqual(5 * 60);
  await pass(LIVE_MAIL_AFTER_MS);
  expect([mails().length, device.pushes.length]).toEqual([1, 1]);
});

describe("an offer of trade", () => {
  /** Ana has offered Bo a card, and his own Interaction comes next. */
  async function offered(isAtTable) {
    const { ana, bo, mails } = await pair();
    const party = (name) => ({ party: [name], in: "barn" });
    const layout = { ana: { ...party("fox"), hand: ["beehive"] }, bo: party("owl"), from: "interaction" };
    const id = await stage(site, [ana, bo], layout);
    await pass();
    const before = mails().length;
    if (isAtTable) await bo.get(PRESENCE, { id, isHere: true });
    for (const kind of ["TRADE", "GIVE", "SEND"]) await choose(ana, id, kind);
    await pass();
    return { ana, bo, id, sent: () => mails().slice(before) };
  }
  async function choose(player, id, kind) {
    const { prompt } = await glance(player, id);
    await pick(player, id, prompt.options.find((option) => option.kind === kind).id);
  }

  test("is mailed as that", async () => {
    const { sent } = await offered(false);
    expect(subjects(sent)).toEqual(["Ana offers you a trade in the game with Ana."]);
  });

  test("is not told of once it is answered, nor a nudge for it, though the wait goes on", async () => {
    const { ana, bo, id, sent } = await offered(true);
    await run(ana, "nudge", id, "seat: 1");
    await choose(bo, id, "PASS");
    await pass(PRESENCE_MS);
    expect(subjects(sent)).toEqual(["It’s your turn in the game with Ana."]);
    expect(await bo.get("{ notifications { kind } }")).toEqual([{ kind: "YOUR_TURN" }]);
  });
});

describe("sleep hours", () => {
  test("hold messages until waking, when what is still true goes as one", async () => {
    const { ana, bo, mails, device } = await pair();
    await fallAsleep(bo, 8);
    const ids = [await start([ana, bo]), await start([ana, bo]), await start([ana, bo])];
    await finishWait(bo, ids[0]);
    await pass(8 * HOUR - MINUTE);
    expect([mails(), device.pushes]).toEqual([[], []]);
    await pass(MINUTE);
    expect(subjects(mails)).toEqual(["2 updates from your games"]);
    expect(ids.map((id) => mails()[0].text.includes(id))).toEqual([false, true, true]);
    expect(device.pushes).toMatchObject([{ title: "2 updates from your games", url: "/" }]);
  });

  test("hold a live game's too, even from somebody who has just left its table", async () => {
    const { ana, bo, mails, device } = await pair();
    await fallAsleep(bo, 8);
    const id = await start([ana, bo], { clock: "LIVE" });
    await bo.get(PRESENCE, { id, isHere: false });
    await pass(LIVE_MAIL_AFTER_MS);
    expect([mails(), device.pushes]).toEqual([[], []]);
  });
});

describe("a player at the table", () => {
  async function atTable() {
    const { ana, bo, mails, device } = await pair();
    const { id } = await openGame([ana, bo]);
    await bo.get(PRESENCE, { id, isHere: true });
    await ana.get(START, { id });
    await pass();
    const sent = () => mails().length + device.pushes.length;
    expect(sent()).toBe(0);
    return { ana, bo, id, sent };
  }

  test("gets nothing if they move", async () => {
    const { bo, id, sent } = await atTable();
    await finishWait(bo, id);
    await pass(HOUR);
    expect(sent()).toBe(0);
  });

  test("gets it soon after saying that they left", async () => {
    const { bo, id, sent } = await atTable();
    await bo.get(PRESENCE, { id, isHere: false });
    await pass(LEAVING_MS);
    expect(sent()).toBe(2);
  });

  test("gets it when their page falls silent", async () => {
    const { sent } = await atTable();
    await pass(PRESENCE_MS);
    expect(sent()).toBe(2);
  });

  test("cannot put it off for ever with an open tab", async () => {
    const { bo, id, sent } = await atTable();
    for (let waited = 0; waited < PUT_OFF_MAX_MS; waited += MINUTE) {
      expect(sent()).toBe(0);
      await bo.get(PRESENCE, { id, isHere: true });
      await pass(MINUTE);
    }
    expect(sent()).toBe(2);
  });

  test("may be the host, whose page has yet to open", async () => {
    const { ana, bo, mails } = await pair();
    await bo.get(SET_CHANNEL, { channel: "EMAIL", kinds: ["YOUR_TURN"] });
    await start([bo, ana]);
    await pass();
    expect(mails()).toEqual([]);
    await pass(LEAVING_MS);
    expect(mails()).toHaveLength(1);
  });

  test("is there by their own move, too", async () => {
    const { ana, bo, mails } = await pair();
    const id = await start([ana, bo]);
    await pass();
    await finishWait(bo, id);
    await finishWait(ana, id);
    await pass(PRESENCE_MS - 1);
    expect([(await glance(bo, id)).isYourTurn, mails().length]).toEqual([true, 1]);
    await pass(1);
    expect(mails()).toHaveLength(2);
  });
});

test("a paused game sends no turn until it resumes, but asks for a vote on cancelling it", async () => {
  const { ana, bo, mails } = await pair();
  await fallAsleep(bo, 1);
  const id = await start([ana, bo]);
  for (const player of [ana, bo]) await run(player, "propose", id, "kind: PAUSE");
  await pass(5 * HOUR);
  expect(mails()).toEqual([]);
  await run(ana, "propose", id, "kind: CANCEL");
  await pass();
  expect(subjects(mails)).toEqual(["Ana proposes to cancel the game with Ana."]);
  await run(ana, "resumeGame", id);
  await pass();
  await pass(HOUR);
  expect(mails()).toHaveLength(2);
});

describe("trouble", () => {
  test("an outage of days backs off, outlasts a restart, and ends in one digest of what is still true", async () => {
    const { ana, bo, mails } = await pair();
    scene.smtp.trouble = { at: "connect", reply: "421 Closed for repairs" };
    const ids = [await start([ana, bo]), await start([ana, bo]), await start([ana, bo])];
    await pass();
    await pass(BACK_OFF_MS.first - 1);
    expect(scene.smtp.troubled).toBe(1);
    for (let tries = 0; tries < 10; tries++) await pass(6 * HOUR);
    expect(scene.smtp.troubled).toBe(11);
    await finishWait(bo, ids[1]);
    await site.restart();

    scene.smtp.trouble = null;
    await pass(BACK_OFF_MS.longest);
    await pass(HOUR);
    expect(mails()).toHaveLength(1);
    expect(ids.map((id) => mails()[0].text.includes(id))).toEqual([true, false, true]);
  });

  test.each([
    ["data", "451 Try later"],
    ["data", "550 5.4.5 Daily sending quota exceeded"],
    ["recipient", "554 5.7.1 Relay access denied"],
    ["recipient", "530 Authentication required"],
  ])("a mail that meets, at %s, %s is sent later with the same Message-ID", async (at, reply) => {
    const { ana, bo, mails } = await pair();
    const before = scene.smtp.offered.length;
    scene.smtp.trouble = { at, reply };
    const id = await start([ana, bo]);
    await pass();
    scene.smtp.trouble = null;
    await pass(BACK_OFF_MS.first);
    expect(mails().map((mail) => linkIn(mail, "/games/").pathname)).toEqual([`/games/${id}`]);
    const { messageId } = mails()[0];
    expect(scene.smtp.offered.slice(before).map((mail) => mail.messageId)).toEqual(
      Array(at === "data" ? 2 : 1).fill(messageId),
    );
  });

  test.each([
    ["recipient", "550 5.1.1 User unknown in relay recipient table", "REFUSED", 1],
    ["data", "554 Content rejected", "VERIFIED", 2],
  ])("a refusal at %s (%s) is not tried again, and leaves the address %s", async (at, reply, status, tries) => {
    const { ana, bo } = await pair();
    scene.smtp.trouble = { at, reply };
    for (let games = 0; games < 2; games++) {
      await start([ana, bo]);
      await pass();
      await pass(HOUR);
    }
    expect(scene.smtp.troubled).toBe(tries);
    expect((await bo.get(SETTINGS)).email).toMatchObject({ status, isOn: status === "VERIFIED" });
  });

  test("one device's trouble is its own, and its Retry-After is kept to", async () => {
    const { ana, bo, device } = await pair();
    const busy = await withPush(bo);
    busy.reply = { status: 429, headers: { "retry-after": "3600" } };
    await start([ana, bo]);
    await pass();
    busy.reply = { status: 201 };
    await pass(HOUR - 1);
    expect([device.pushes.length, busy.headers.length]).toEqual([1, 1]);
    await pass(1);
    expect([device.pushes.length, busy.pushes.length]).toEqual([1, 1]);
  });

  test("a mail server that hangs holds up no move, no push and no shutdown, and loses nothing", async () => {
    const players = await site.people(...Array.from({ length: DELIVERIES_AT_ONCE }, (_, at) => `Player ${at}`));
    const mailboxes = await Promise.all(players.map(withMail));
    scene.smtp.trouble = { at: "connect", reply: "hang" };
    for (let at = 0; at < players.length; at += 4) await start(players.slice(at, at + 4));
    await eventually(() => expect(scene.smtp.troubled).toBe(MAILS_AT_ONCE));

    const [ana, bo] = await site.people("Ana", "Bo");
    const device = await withPush(bo);
    await finishWait(ana, await start([ana, bo]));
    await eventually(() => expect(device.pushes).toHaveLength(1));
    await site.restart();
    expect(site.warnings.filter((line) => line.includes("The server is stopping"))).toHaveLength(MAILS_AT_ONCE);

    scene.smtp.trouble = null;
    for (let rounds = 0; rounds < 4; rounds++) await pass(BACK_OFF_MS.first);
    expect(mailboxes.map((mails) => mails().length)).toEqual(players.map(() => 1));
  });
});

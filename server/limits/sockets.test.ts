import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import type { Socket } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { schema } from "../graphql/schema";
import { SET_CHANNEL } from "../notifications/testing/scene";
import { turnOn } from "../spectators/testing/watch";
import { startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, refusalOf, Visitor } from "../testing/visitor";
import { AT_ONCE, REQUEST_BYTES, UNREAD_BYTES } from ".";
import { TOO_MANY_SOCKETS } from "./socket-places";
import { Wire } from "./testing/wire";

const site = siteForFile();
const UNREAD = "subscription { unreadChatsChanged { count } }";
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const idOf = async (player) => (await player.get("{ me { id } }")).id;

/** Takes all but `left` of somebody's places, as other sockets would. */
function leave(left, what, who) {
  const releases = times(AT_ONCE[what] - left, () => site.server.services.gate.hold(what, who));
  onTestFinished(() => {
    for (const release of releases) release();
  });
}

const getsIn = (visitor) => eventually(async () => expect((await Wire.open(visitor)).closeCode).toBeUndefined());

test("an account's sockets are limited, by cookie or token and from any address, until one closes", async () => {
  const [ana, ben] = await site.people("Ana", "Ben");
  const wires = await Promise.all(times(AT_ONCE.sockets + 2, () => Wire.open(ana)));
  expect(wires.flatMap(({ closeCode }) => closeCode ?? [])).toEqual([TOO_MANY_SOCKETS, TOO_MANY_SOCKETS]);
  const { secret } = await ana.get('mutation { createApiToken(name: "Script") { secret } }');
  expect((await Wire.open(new Visitor(site), { authorization: secret })).closeCode).toBe(TOO_MANY_SOCKETS);
  await getsIn(ben.with({ "x-forwarded-for": ana.address }));
  wires.find(({ closeCode }) => !closeCode).socket.terminate();
  await getsIn(ana);
});

test("signed-out sockets are limited by address, and keep nobody out who is signed in there", async () => {
  const ana = await site.person("Ana");
  const stranger = new Visitor(site, { "x-forwarded-for": ana.address });
  leave(1, "signedOutSockets", ana.address);
  expect((await Wire.open(stranger)).closeCode).toBeUndefined();
  expect((await Wire.open(stranger)).closeCode).toBe(TOO_MANY_SOCKETS);
  expect((await Wire.open(stranger, { authorization: "made up" })).closeCode).toBe(TOO_MANY_SOCKETS);
  await getsIn(ana);
  await getsIn(new Visitor(site));
});

test("sockets that never initialise are limited by address, and closed", async () => {
  const visitor = new Visitor(site);
  leave(1, "openingSockets", visitor.address);
  await Wire.open(visitor);
  const silent = new Wire(visitor);
  await once(silent.socket, "open");
  const refused = new Wire(visitor);
  await eventually(() => expect(refused.failure).toContain("429"));
  await eventually(() => expect(silent.closeCode).toBe(4408));
  await getsIn(visitor);
});

test("an account's subscriptions are limited over all its sockets, and free their place however they end", async () => {
  const ana = await site.person("Ana");
  leave(2, "subscriptions", await idOf(ana));
  const [wire, other] = [await Wire.open(ana), await Wire.open(ana)];
  const hasRoom = () => eventually(async () => expect((await other.ask(UNREAD)).errors).toBeUndefined());
  for (const _each of [1, 2, 3]) {
    expect(refusalOf(await wire.ask('subscription { gameChanged(gameId: "a") { id } }')).code).toBe("NOT_FOUND");
  }
  const ids = [wire.start(UNREAD), wire.start(UNREAD)];
  for (const id of ids) expect((await wire.first(id)).errors).toBeUndefined();
  expect(refusalOf(await other.ask(UNREAD))).toEqual({
    code: "RATE_LIMITED",
    reason: "tooManySubscriptions",
    retryAfter: 30,
  });
  expect((await other.ask("{ me { id } }")).errors).toBeUndefined();
  wire.send({ type: "complete", id: ids[0] });
  await hasRoom();
  wire.socket.terminate();
  await hasRoom();
});

test("subscriptions that shared an id end with their socket", async () => {
  const ana = await site.person("Ana");
  leave(2, "subscriptions", await idOf(ana));
  const wire = await Wire.open(ana);
  wire.start(UNREAD, {}, "same");
  wire.send({ type: "complete", id: "same" });
  wire.start(UNREAD, {}, "same");
  await eventually(() => expect(wire.results("same")).toHaveLength(2));
  wire.socket.terminate();
  const next = await Wire.open(ana);
  for (const _each of [1, 2]) await eventually(async () => expect((await next.ask(UNREAD)).errors).toBeUndefined());
});

test("queries that run at once on an account's sockets are limited", async () => {
  const ana = await site.person("Ana");
  leave(1, "requests", await idOf(ana));
  const wire = await Wire.open(ana);
  const results = await Promise.all([1, 2].map(() => wire.ask("{ myGames { nodes { id } } }")));
  expect(results[0].errors).toBeUndefined();
  expect(refusalOf(results[1])).toEqual({ code: "RATE_LIMITED", reason: "tooManyRequests", retryAfter: 1 });
  expect((await wire.ask("{ me { id } }")).errors).toBeUndefined();
});

describe("a socket that stops reading", () => {
  /** Gives the server's end too. What the system's buffers cannot take waits there, in our memory. */
  async function openBothEnds(visitor) {
    site.server.services.config.rateLimits = "off";
    onTestFinished(() => void delete site.server.services.config.rateLimits);
    const accepted: Socket[] = [];
    const onSocket = ({ socket }) => accepted.push(socket);
    subscribe("net.server.socket", onSocket);
    const wire = await Wire.open(visitor).finally(() => unsubscribe("net.server.socket", onSocket));
    // Or the server would drop it for missing a ping, whatever it holds.
    const pongs = setInterval(() => wire.socket.pong(), 500);
    onTestFinished(() => clearInterval(pongs));
    return { wire, end: accepted.find(({ remotePort }) => remotePort === wire.port) };
  }

  /** Sends, each time once the last is answered, until `isDone`. Gives the most that waited. */
  async function flood(end, send, isDone) {
    let most = 0;
    for (let sent = 0; !isDone(); sent++) {
      expect(sent).toBeLessThan(1000);
      const before = end.bytesWritten;
      send();
      await expect.poll(() => end.destroyed || end.bytesWritten > before, { interval: 1, timeout: 40_000 }).toBe(true);
      most = Math.max(most, end.writableLength);
    }
    return most;
  }
  const ping = (wire) => wire.send({ type: "ping", payload: { text: "x".repeat(REQUEST_BYTES - 100) } });

  test("holds one push for each subscription, and gets the newest when it reads again", async () => {
    const [ana, ben] = await site.people("Ana", "Ben");
    const [id, over] = [await startedGame([ana, ben]), await startedGame([ana, ben])];
    for (const player of [ana, ben]) await player.get(`mutation { resign(gameId: "${over}") { id } }`);
    const FIELDS = {
      gameChanged: `(gameId: "${id}") { version seats { name } }`,
      watchedGameChanged: `(code: "${await turnOn(ana, id)}") { version seats { name } }`,
      chatChanged: `(gameId: "${id}") { messages(last: 1) { nodes { text } } }`,
      unreadChatsChanged: "{ count }",
      rematchChanged: `(gameId: "${over}") { gameId }`,
      notificationsChanged: "{ id }",
      notified: "{ id }",
      notificationSettingsChanged: "{ push { kinds } }",
    };
    const names = Object.keys(FIELDS);
    expect(names.toSorted()).toEqual(Object.keys(schema.getSubscriptionType().getFields()).sort());
    const [{ wire: slow, end }, quick] = [await openBothEnds(ana), await Wire.open(ana)];
    for (const wire of [slow, quick]) {
      for (const name of names) wire.start(`subscription { ${name}${FIELDS[name]} }`, {}, name);
      for (const name of names) if (name !== "notified") await wire.first(name);
    }

    let rematch = null;
    async function changeEverything(round) {
      const before = names.map((name) => quick.results(name).length);
      await ben.get(`mutation { changeName(name: "Ben ${round}") { id } }`);
      await ben.get(`mutation { sendChatMessage(gameId: "${id}", text: "${round}") { number } }`);
      if (rematch) await ben.get(`mutation { cancelGame(gameId: "${rematch.id}") { id } }`);
      rematch = await ben.get(`mutation { offerRematch(gameId: "${over}") { id } }`);
      await startedGame([ben, ana]);
      await ana.get(SET_CHANNEL, { channel: "PUSH", kinds: round % 2 ? ["NUDGED"] : ["GAME_OVER"] });
      await eventually(() => expect(names.filter((name, at) => quick.results(name).length === before[at])).toEqual([]));
    }
    slow.socket.pause();
    await flood(
      end,
      () => ping(slow),
      () => end.writableLength > UNREAD_BYTES / 4,
    );
    for (const round of [1, 2]) await changeEverything(round);
    const held = end.bytesWritten;
    for (const round of [3, 4, 5]) await changeEverything(round);
    // The server's own pings are two bytes each.
    expect(end.bytesWritten - held).toBeLessThan(20);

    slow.socket.resume();
    await eventually(() => {
      for (const name of names) expect(slow.results(name).at(-1), name).toEqual(quick.results(name).at(-1));
    });
    expect(slow.results("chatChanged").length).toBeLessThanOrEqual(3);
  });

  const LONG_REPLY = `{ ${"a".repeat(REQUEST_BYTES - 200)}: __typename }`;
  test.each([
    ["queries", (wire) => wire.start(LONG_REPLY)],
    ["pings", ping],
  ])("is cut off if it goes on sending %s", async (_what, send) => {
    const { wire, end } = await openBothEnds(new Visitor(site));
    wire.socket.pause();
    const most = await flood(
      end,
      () => send(wire),
      () => end.destroyed,
    );
    expect(most).toBeGreaterThan(UNREAD_BYTES / 2);
    expect(most).toBeLessThan(UNREAD_BYTES + 3 * REQUEST_BYTES);
  });
});

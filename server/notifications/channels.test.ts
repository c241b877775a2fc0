import { createPublicKey, verify } from "node:crypto";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { destinations, NOTIFICATION_KINDS } from "../../db/schema";
import { deleteAccount } from "../testing/games";
import { eventually, refusalOf, Visitor } from "../testing/visitor";
import { DEVICES_MAX, LINKS_FROM_PLAYER, TEST_MESSAGES, VERIFY_WITHIN_MS } from "./limits";
import { linkIn } from "./testing/mail-server";
import { SET_CHANNEL, SETTINGS, SUBSCRIBE, sceneForFile, TEST, VERIFY } from "./testing/scene";

const scene = sceneForFile();
const { site, pass, start, withMail, withPush } = scene;
const post = (url, body?) => fetch(url, { method: "POST", body });
const codeOf = async (result) => refusalOf(await result).code;
const lastLink = (address) => linkIn(scene.smtp.mailsTo(address).at(-1), "/mail/verify/");

test("a new player has nothing on, and can dismiss the guide for good", async () => {
  const ana = await site.person("Ana");
  expect(await ana.get(SETTINGS)).toMatchObject({
    email: { isAvailable: true, isOn: false, address: ana.email, status: null, kinds: NOTIFICATION_KINDS },
    push: { isOn: false, endpoints: [] },
    isAnyOn: false,
    isGuideDismissed: false,
  });
  for (const channel of ["EMAIL", "PUSH"]) {
    expect(await codeOf(ana.send(SET_CHANNEL, { channel, isOn: true }))).toBe("CONFLICT");
    expect(await codeOf(ana.send(TEST, { channel }))).toBe("CONFLICT");
  }
  await ana.get("mutation { dismissChannelGuide { isAnyOn } }");
  expect((await ana.get(SETTINGS)).isGuideDismissed).toBe(true);
  expect(await codeOf(new Visitor(site).send(SETTINGS))).toBe("UNAUTHENTICATED");
});

describe("an address", () => {
  test("gets no game mail until its link is confirmed, which fetching it does not do", async () => {
    const [ana, bo] = await site.people("Ana", "Bo");
    const live = bo.connect().subscribe("subscription { notificationSettingsChanged { isAnyOn } }");
    await bo.with({ "x-forwarded-host": "elsewhere.example" }).get(VERIFY);
    const link = lastLink(bo.email);
    expect(link.origin).toBe(`http://localhost:${site.server.port}`);
    expect(await (await fetch(link)).text()).toContain('<form method="post">');
    await start([ana, bo]);
    await pass();
    expect(scene.smtp.mailsTo(bo.email)).toHaveLength(1);
    expect((await bo.get(SETTINGS)).email).toMatchObject({ isOn: false, status: "UNVERIFIED" });

    const confirmed = await post(link);
    expect([confirmed.status, confirmed.headers.getSetCookie()]).toEqual([200, []]);
    await eventually(() => expect(live.values.at(-1)).toEqual({ isAnyOn: true }));
  });

  test("is not verified by a link that is old, altered, for another purpose or for another address", async () => {
    const ana = await site.person("Ana");
    const mails = await withMail(ana);
    const first = lastLink(ana.email);
    await ana.get(TEST, { channel: "EMAIL" });
    const unsubscribe = linkIn(mails()[0], "/mail/unsubscribe/").href;
    expect((await post(unsubscribe.replace("unsubscribe", "verify"))).status).toBe(404);
    expect((await post(first.href.replace("verify", "unsubscribe"))).status).toBe(404);

    await ana.get(VERIFY, { email: " Other@Example.org " });
    const { href } = lastLink("other@example.org");
    for (const url of [
      first,
      href.replace(/\.(\d+)\./, ".9$1."),
      href.slice(0, -1),
      `${site.url}/mail/verify/`,
      `${href}%00`,
    ]) {
      expect((await post(url)).status).toBe(404);
    }
    await pass(VERIFY_WITHIN_MS);
    const late = await fetch(href, { method: "POST", headers: { "accept-language": "zh-TW" } });
    expect([late.status, await late.text()]).toEqual([404, expect.stringContaining("這個連結已失效")]);
    expect((await ana.get(SETTINGS)).email).toMatchObject({ isOn: false, address: "other@example.org" });
  });

  test("that is bad or refused leaves the old one working", async () => {
    const ana = await site.person("Ana");
    await withMail(ana);
    expect(await codeOf(ana.send(VERIFY, { email: "a@example.org\r\nBcc: b@example.org" }))).toBe("BAD_USER_INPUT");
    scene.smtp.trouble = { at: "recipient", reply: "550 5.1.1 No such user" };
    expect(await codeOf(ana.send(VERIFY, { email: "typo@example.org" }))).toBe("BAD_USER_INPUT");
    scene.smtp.trouble = { at: "connect", reply: "421 Closed" };
    expect(await codeOf(ana.send(VERIFY, { email: "new@example.org" }))).toBe("CONFLICT");
    expect((await ana.get(SETTINGS)).email).toMatchObject({ isOn: true, address: ana.email });
  });

  test("unsubscribes by one POST with no sign-in, and not by a GET", async () => {
    const [ana, bo] = await site.people("Ana", "Bo");
    const mails = await withMail(bo);
    const verifyLink = lastLink(bo.email);
    await start([ana, bo]);
    await pass();
    const header = (name) => mails()[0].headerLines.find(({ key }) => key === name).line;
    expect(header("list-unsubscribe-post")).toBe("List-Unsubscribe-Post: List-Unsubscribe=One-Click");
    const [, url] = /^List-Unsubscribe: <(\S+)>$/.exec(header("list-unsubscribe"));
    await fetch(url);
    expect((await bo.get(SETTINGS)).email.isOn).toBe(true);
    const done = await post(url, new URLSearchParams({ "List-Unsubscribe": "One-Click" }));
    expect([done.status, done.redirected]).toEqual([200, false]);
    await post(verifyLink);
    await start([ana, bo]);
    await pass();
    expect(mails()).toHaveLength(1);
    expect((await bo.get(SET_CHANNEL, { channel: "EMAIL", isOn: true })).isAnyOn).toBe(true);
  });
});

test("links and test messages are limited, even when asked for all at once", async () => {
  const ana = await site.person("Ana");
  const device = await withPush(ana);
  const results = await Promise.all(Array.from({ length: 8 }, () => ana.send(TEST, { channel: "PUSH" })));
  expect(device.pushes).toHaveLength(TEST_MESSAGES.most);
  expect(refusalOf(results.find(({ errors }) => errors)).code).toBe("RATE_LIMITED");
  await pass(TEST_MESSAGES.perMs);
  await ana.get(TEST, { channel: "PUSH" });

  for (let sent = 0; sent < LINKS_FROM_PLAYER.most; sent++) await ana.get(VERIFY);
  expect(await codeOf(ana.send(VERIFY))).toBe("RATE_LIMITED");
});

describe("a device", () => {
  test("gets a push that it can decrypt, signed with the site's key", async () => {
    const [ana, bo] = await site.people("Ana", "Bo");
    const device = await withPush(bo);
    const id = await start([ana, bo]);
    await pass();
    expect(device.pushes).toEqual([
      { title: "Game started", body: expect.stringContaining("Ana"), url: `/games/${id}`, tag: id },
    ]);
    const [, signed, signature, publicKey] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(device.headers[0].authorization);
    expect(publicKey).toBe((await bo.get(SETTINGS)).push.publicKey);
    const [x, y] = [1, 33].map((at) => Buffer.from(publicKey, "base64url").toString("base64url", at, at + 32));
    const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
    expect(
      verify("sha256", Buffer.from(signed), { key, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url")),
    ).toBe(true);
  });

  // Saving makes no connection, and none of these is saved.
  test.each([
    { endpoint: "http://push.example.org/a" },
    { endpoint: "https://localhost/a" },
    { endpoint: "https://push.example.org/\0" },
    { endpoint: "nonsense" },
    { p256dh: "short" },
    { p256dh: Buffer.alloc(65, 4).toString("base64url") },
    { auth: "" },
  ])("with %o is refused", async (fault) => {
    const ana = await site.person("Ana");
    const input = { ...scene.pushService.newDevice().subscription, ...fault };
    expect(refusalOf(await ana.send(SUBSCRIBE, { input }))).toMatchObject({
      code: "BAD_USER_INPUT",
      field: Object.keys(fault)[0],
    });
    expect((await ana.get(SETTINGS)).push.endpoints).toEqual([]);
  });

  test("moves to the account that subscribed it last, and is ended by signing out there", async () => {
    const [ana, bo] = await site.people("Ana", "Bo");
    const shared = await withPush(ana);
    await bo.get(SUBSCRIBE, { input: shared.subscription });
    expect((await ana.get(SETTINGS)).push).toMatchObject({ isOn: false, endpoints: [] });
    const UNSUBSCRIBE = "mutation($endpoint: String!) { unsubscribePush(endpoint: $endpoint) { isAnyOn } }";
    await ana.get(UNSUBSCRIBE, shared.subscription);

    const phone = new Visitor(site);
    await phone.signIn(bo.email);
    const { subscription } = await withPush(phone);
    expect((await phone.get(SETTINGS)).push.endpoints).toHaveLength(2);
    await bo.submit("signout");
    expect((await phone.get(SETTINGS)).push.endpoints).toEqual([subscription.endpoint]);
    expect(await phone.get(UNSUBSCRIBE, subscription)).toEqual({ isAnyOn: false });
  });

  test("beyond the bound takes the place of the oldest", async () => {
    const ana = await site.person("Ana");
    const oldest = await withPush(ana);
    await pass(1);
    for (let count = 0; count < DEVICES_MAX; count++) await withPush(ana);
    const { endpoints } = (await ana.get(SETTINGS)).push;
    expect(endpoints).toHaveLength(DEVICES_MAX);
    expect(endpoints).not.toContain(oldest.subscription.endpoint);
  });

  test.each([404, 410])("is dropped on a %i", async (status) => {
    const ana = await site.person("Ana");
    (await withPush(ana)).reply = { status };
    expect(await codeOf(ana.send(TEST, { channel: "PUSH" }))).toBe("CONFLICT");
    expect((await ana.get(SETTINGS)).push.endpoints).toEqual([]);
  });
});

test("deleting an account erases its address and devices", async () => {
  const ana = await site.person("Ana");
  const { id } = await ana.get("{ me { id } }");
  await Promise.all([withMail(ana), withPush(ana)]);
  const count = () => site.db.$count(destinations, eq(destinations.userId, id));
  expect(await count()).toBe(2);
  await deleteAccount(ana);
  expect(await count()).toBe(0);
});

test("a restart keeps the push key, and follows the host's settings", async () => {
  const ana = await site.person("Ana");
  const mails = await withMail(ana);
  const { publicKey } = (await ana.get(SETTINGS)).push;
  const mailFrom = { name: "Friday Club", address: "club@example.org" };
  await site.restart({
    config: { ...scene.config, mailFrom, publicUrl: "https://anima.example.org", rateLimits: "off" },
  });
  for (let sent = 0; sent <= TEST_MESSAGES.most; sent++) await ana.get(TEST, { channel: "EMAIL" });
  expect(mails()[0].from.value).toEqual([mailFrom]);
  expect(linkIn(mails()[0], "/settings").origin).toBe("https://anima.example.org");

  await site.restart({ config: {} });
  expect(await ana.get(SETTINGS)).toMatchObject({ email: { isAvailable: false, isOn: false }, push: { publicKey } });
  expect((await ana.send(VERIFY)).errors[0].message).toContain("SMTP_URL");
});

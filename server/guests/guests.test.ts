import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { accountLinks, users } from "../../db/schema";
import { SIGN_OUT_EVERYWHERE } from "../accounts/testing/operations";
import { disableAccount, enableAccount } from "../host/disable";
import { TestClock } from "../testing/clock";
import { glance, look, move, openGame, START } from "../testing/games";
import { siteForFile } from "../testing/site";
import { PASSWORD, refusalOf, Visitor } from "../testing/visitor";
import { RETRY_MS, SIGN_IN_LINK_MS } from "./limits";
import { guestAt, JOIN_AS_GUEST, signInWith } from "./testing/guest";

const clock = new TestClock();
const site = siteForFile({ now: clock.now, config: { publicUrl: "https://anima.example.org" } });

const ME = "{ me { id name email isGuest } }";
const ADD = "mutation($input: AddCredentialsInput!) { addCredentials(input: $input) { id email isGuest } }";
const CREATE_LINK = "mutation { createContinueLink { token url secondsLeft } }";
const CONTINUE_AS = "query($token: String!) { continueAs(token: $token) { name isYou } }";

const stranger = () => new Visitor(site);
const accounts = () => site.db.$count(users);
const ask = (input) => stranger().send(JOIN_AS_GUEST, { input: { name: "Ben", ...input } });
const credentials = () => ({ email: `${randomUUID()}@example.org`, password: PASSWORD });

async function table(seats = 2) {
  const host = await site.person("Ana");
  const { id, code } = await openGame([host], { seats });
  return { host, id, code };
}

describe("joining with a nickname", () => {
  test("gives a seat and a sign-in, which the token gives once", async () => {
    const { host, id, code } = await table();
    const ben = stranger();
    const { gameId, signInToken } = await ben.get(JOIN_AS_GUEST, { input: { code, name: " 小明 " } });
    expect(gameId).toBe(id);
    expect((await signInWith(ben, signInToken)).status).toBe(200);
    expect(await ben.get(ME)).toMatchObject({ name: "小明", email: null, isGuest: true });
    expect((await look(host, id)).seats.map(({ name }) => name)).toEqual(["Ana", "小明"]);
    expect((await signInWith(stranger(), signInToken)).status).toBe(401);
  });

  test("a refusal leaves no account behind", async () => {
    const [full, started, renewed, cancelled, open] = await Promise.all([2, 3, 2, 2, 2].map(table));
    await guestAt(site, full.code);
    await guestAt(site, started.code);
    await started.host.get(START, { id: started.id });
    await renewed.host.get("mutation($id: ID!) { renewInvite(gameId: $id) { id } }", { id: renewed.id });
    await cancelled.host.get("mutation($id: ID!) { cancelGame(gameId: $id) { id } }", { id: cancelled.id });
    const before = await accounts();
    for (const [input, reason] of [
      [{ code: full.code }, "gameFull"],
      [{ code: started.code }, "gameStarted"],
      [{ code: renewed.code }, "noSuchInvite"],
      [{ code: cancelled.code }, "gameCancelled"],
      [{ code: "\0" }, "noSuchInvite"],
      [{ code: open.code, name: " " }, "nameLength"],
      [{ code: open.code, retryKey: "short" }, "badRetryKey"],
    ]) {
      expect(refusalOf(await ask(input)).reason).toBe(reason);
    }
    const signedIn = await full.host.send(JOIN_AS_GUEST, { input: { code: open.code, name: "Ana" } });
    expect(refusalOf(signedIn).reason).toBe("alreadySignedIn");
    expect(await accounts()).toBe(before);
  });

  test("of four who want the last seat, one gets it and an account", async () => {
    const { code } = await table();
    const before = await accounts();
    const results = await Promise.all([1, 2, 3, 4].map(() => ask({ code })));
    expect(results.filter(({ errors }) => !errors)).toHaveLength(1);
    expect(await accounts()).toBe(before + 1);
  });

  test("a lost answer or sign-in is made good with the retry key, even after the start", async () => {
    const { host, id, code } = await table();
    const input = { code, name: "Ben", retryKey: randomUUID() };
    const before = await accounts();
    const twice = await Promise.all([ask(input), ask(input)]);
    expect(twice.map(({ data }) => data.joinAsGuest.gameId)).toEqual([id, id]);
    await host.get(START, { id });
    clock.skip(SIGN_IN_LINK_MS);

    const ben = stranger();
    await signInWith(ben, (await ben.get(JOIN_AS_GUEST, { input })).signInToken);
    expect((await glance(ben, id)).status).toBe("PLAYING");
    expect(await accounts()).toBe(before + 1);
    expect(refusalOf(await ask({ ...input, retryKey: randomUUID() })).reason).toBe("gameStarted");
  });

  test("a retry key ends with the sign-ins, and enabling an account does not bring it back", async () => {
    const { code } = await table(3);
    const [ben, cy] = [randomUUID(), randomUUID()];
    await (await guestAt(site, code, { retryKey: ben })).get(SIGN_OUT_EVERYWHERE);
    expect(refusalOf(await ask({ code, retryKey: ben })).reason).toBe("retryTooLate");
    const { id } = await (await guestAt(site, code, { retryKey: cy })).get(ME);
    await disableAccount(site.server.services, id);
    expect(refusalOf(await ask({ code, retryKey: cy })).reason).toBe("accountDisabled");
    await enableAccount(site.server.services, id);
    expect(refusalOf(await ask({ code, retryKey: cy })).reason).toBe("retryTooLate");
  });

  test("a retry key stops working after a day, and once the account has a password", async () => {
    const { code } = await table(3);
    const [late, kept] = [randomUUID(), randomUUID()];
    await ask({ code, retryKey: late });
    await (await guestAt(site, code, { retryKey: kept })).get(ADD, { input: credentials() });
    expect(refusalOf(await ask({ code, retryKey: kept })).reason).toBe("retryTooLate");
    expect((await ask({ code, retryKey: late })).errors).toBeUndefined();
    clock.skip(RETRY_MS);
    expect(refusalOf(await ask({ code, retryKey: late })).reason).toBe("retryTooLate");
  });
});

describe("adding an email and a password", () => {
  test("keeps the account, its game and its sign-in", async () => {
    const { host, id, code } = await table();
    const ben = await guestAt(site, code);
    await host.get(START, { id });
    await move(ben, id);
    const [me, game, input] = [await ben.get(ME), await look(ben, id), credentials()];

    const kept = await ben.get(ADD, { input: { ...input, email: ` ${input.email.toUpperCase()}` } });
    expect(kept).toEqual({ id: me.id, email: input.email, isGuest: false });
    const laptop = stranger();
    await laptop.signIn(input.email);
    expect(await look(laptop, id)).toEqual(game);
    expect(await look(ben, id)).toEqual(game);
  });

  test("bad input changes nothing, and it cannot replace a password", async () => {
    const { host, code } = await table();
    const ben = await guestAt(site, code);
    for (const [wrong, reason] of [
      [{ email: host.email }, "emailTaken"],
      [{ email: "ben" }, "badEmail"],
      [{ password: "short" }, "passwordLength"],
    ]) {
      const refusal = refusalOf(await ben.send(ADD, { input: { ...credentials(), ...wrong } }));
      expect(refusal).toMatchObject({ reason, field: Object.keys(wrong)[0] });
    }
    expect((await ben.get(ME)).isGuest).toBe(true);
    expect(refusalOf(await host.send(ADD, { input: credentials() })).reason).toBe("notGuest");
    expect(refusalOf(await stranger().send(ADD, { input: credentials() })).code).toBe("UNAUTHENTICATED");
  });
});

describe("a continue link", () => {
  test("is stored hashed, survives being looked at, and signs in one of those who use it", async () => {
    const ana = await site.person("Ana");
    const { token, url, secondsLeft } = await ana.get(CREATE_LINK);
    expect([url, secondsLeft]).toEqual([`https://anima.example.org/continue/${token}`, 600]);
    expect(JSON.stringify(await site.db.select().from(accountLinks))).not.toContain(token);
    expect(await ana.get(CONTINUE_AS, { token })).toEqual({ name: "Ana", isYou: true });
    expect(await stranger().get(CONTINUE_AS, { token })).toEqual({ name: "Ana", isYou: false });
    expect((await stranger().fetch(`/api/auth/callback/link?token=${token}`)).status).toBe(404);

    const devices = [stranger(), stranger(), stranger()];
    await Promise.all(devices.map((device) => signInWith(device, token)));
    const signedIn = (await Promise.all(devices.map((device) => device.get(ME)))).filter(Boolean);
    expect(signedIn).toEqual([await ana.get(ME)]);
    expect(await stranger().get(CONTINUE_AS, { token })).toBeNull();
  });

  test("ends when a newer one is made, and after ten minutes", async () => {
    const ana = await site.person("Ana");
    const [older, newer] = [await ana.get(CREATE_LINK), await ana.get(CREATE_LINK)];
    expect((await signInWith(stranger(), older.token)).status).toBe(401);
    clock.skip(SIGN_IN_LINK_MS - 1);
    expect(await ana.get(CONTINUE_AS, newer)).not.toBeNull();
    clock.skip(1);
    expect(await ana.get(CONTINUE_AS, newer)).toBeNull();
    for (const token of [newer.token, "", "\0"]) expect((await signInWith(stranger(), token)).status).toBe(401);
  });

  test("an API token can neither make one nor add credentials", async () => {
    const ben = await site.person("Ben");
    const { secret } = await ben.get('mutation { createApiToken(name: "bot") { secret } }');
    const script = new Visitor(site, { authorization: `Bearer ${secret}` });
    expect((await script.get(ME)).name).toBe("Ben");
    expect(refusalOf(await script.send(CREATE_LINK)).reason).toBe("browserOnly");
    expect(refusalOf(await script.send(ADD, { input: credentials() })).reason).toBe("browserOnly");
  });
});

test("a disabled account is told so only once it has shown that it is theirs", async () => {
  const ana = await site.person("Ana");
  const { token } = await ana.get(CREATE_LINK);
  await site.db.update(users).set({ disabledAt: clock.now() }).where(eq(users.email, ana.email));
  const errorOf = async (response) => new URL((await (await response).json()).url).searchParams.get("error");
  expect(await errorOf(stranger().signIn(ana.email, "not her password"))).toBe("CredentialsSignin");
  expect(await errorOf(stranger().signIn(ana.email))).toBe("AccountDisabled");
  expect(await errorOf(signInWith(stranger(), token))).toBe("AccountDisabled");
});

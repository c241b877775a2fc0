import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { apiTokens, users } from "../../db/schema";
import { SUBSCRIBE, VERIFY } from "../notifications/testing/scene";
import { TestClock } from "../testing/clock";
import { deleteAccount, glance, openGame, playUntil, START } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, PASSWORD, refusalOf, Visitor } from "../testing/visitor";
import { API_TOKENS_MAX, LAST_USE_STEP_MS } from "./limits";
import {
  CHANGE_EMAIL,
  CHANGE_NAME,
  CHANGE_PASSWORD,
  CREATE_TOKEN,
  idOf,
  ME,
  openSocket,
  REVOKE_TOKEN,
  SIGN_OUT_EVERYWHERE,
  TOKENS,
  tokenOf,
} from "./testing/operations";

const clock = new TestClock();
const site = siteForFile({ now: clock.now });

test("a token stands for its owner, ahead of any cookie, and is stored only as a hash", async () => {
  const [ana, ben] = await site.people("Ana", "Ben");
  const { secret, script } = await tokenOf(ana);
  expect((await script.get(ME)).name).toBe("Ana");
  expect((await ben.with({ authorization: `bearer ${secret}` }).get(ME)).name).toBe("Ana");
  const stored = await site.db.select().from(apiTokens);
  expect(JSON.stringify(stored)).not.toContain(secret.slice(-24));
  const withHash = new Visitor(site, { authorization: `Bearer ${stored[0].secretHash}` });
  expect(refusalOf(await withHash.send(ME)).reason).toBe("badApiToken");
});

test("a proxy's own Authorization header is passed over", async () => {
  const ana = await site.person("Ana");
  expect((await ana.with({ authorization: "Basic YTpi" }).get(ME)).name).toBe("Ana");
});

test.each(["Bearer anima_0000", "Bearer"])("%s is refused, even with a good cookie", async (authorization) => {
  const script = (await site.person("Ana")).with({ authorization, "x-locale": "zh-Hant" });
  const response = await script.post(JSON.stringify({ query: ME }));
  expect([response.status, response.headers.get("www-authenticate")]).toEqual([401, 'Bearer error="invalid_token"']);
  const socket = script.connect();
  for (const result of [await response.json(), await socket.run(ME)]) {
    expect(refusalOf(result)).toEqual({ code: "UNAUTHENTICATED", reason: "badApiToken" });
    expect(result.errors[0].message).toContain("權杖");
  }
  await socket.client.dispose();
});

test("connection parameters that are no token are refused", async () => {
  for (const authorization of ["", 7, { a: 1 }]) {
    const socket = new Visitor(site).connect({ authorization });
    expect(refusalOf(await socket.run(ME)).reason).toBe("badApiToken");
    await socket.client.dispose();
  }
});

test("only its owner revokes a token, which closes its sockets and no others", async () => {
  const [ana, ben] = await site.people("Ana", "Ben");
  const [gone, kept] = [await tokenOf(ana), await tokenOf(ana)];
  const byHeader = await openSocket(gone.script);
  const byParams = await openSocket(new Visitor(site), { authorization: `Bearer ${gone.secret}` });
  const other = await openSocket(kept.script);
  for (const id of [gone.id, "nonsense"])
    expect(refusalOf(await ben.send(REVOKE_TOKEN, { id })).code).toBe("NOT_FOUND");
  expect(await ben.get(TOKENS)).toEqual([]);

  await ana.get(REVOKE_TOKEN, { id: gone.id });
  await eventually(() => expect([byHeader.closeCode, byParams.closeCode]).toEqual([4403, 4403]));
  expect(refusalOf(await gone.script.send(ME)).code).toBe("UNAUTHENTICATED");
  expect((await other.run(ME)).values[0].name).toBe("Ana");
  expect((await ana.get(TOKENS)).map(({ id }) => id)).toEqual([kept.id]);
  await other.client.dispose();
});

test("the last use is noted, but not at every request", async () => {
  const ana = await site.person("Ana");
  const { id, script } = await tokenOf(ana, "My bot");
  const createdAt = clock.now().toISOString();
  expect(await ana.get(TOKENS)).toEqual([{ id, name: "My bot", createdAt, lastUsedAt: null }]);
  const noted = [];
  for (const ms of [0, LAST_USE_STEP_MS - 1, 1]) {
    clock.skip(ms);
    await script.get(ME);
    noted.push((await ana.get(TOKENS))[0].lastUsedAt);
  }
  expect(noted).toEqual([createdAt, createdAt, clock.now().toISOString()]);
});

test("tokens need a name, and are capped even when asked for at once", async () => {
  const ana = await site.person("Ana");
  expect(refusalOf(await ana.send(CREATE_TOKEN, { name: " " })).field).toBe("name");
  const results = await Promise.all(
    Array.from({ length: API_TOKENS_MAX + 2 }, () => ana.send(CREATE_TOKEN, { name: "Bot" })),
  );
  const reasons = results.filter(({ errors }) => errors).map((result) => refusalOf(result).reason);
  expect(reasons).toEqual(["tooManyApiTokens", "tooManyApiTokens"]);
});

test("a token cannot manage the account, even with the password and a cookie", async () => {
  const ana = await site.person("Ana");
  const { id, script: bare } = await tokenOf(ana);
  const script = ana.with(bare.headers);
  const results = [
    await script.send(TOKENS),
    await script.send(CREATE_TOKEN, { name: "Another" }),
    await script.send(REVOKE_TOKEN, { id }),
    await script.send(CHANGE_NAME, { name: "Eve" }),
    await script.send(CHANGE_EMAIL, { email: "eve@example.org", currentPassword: PASSWORD }),
    await script.send(CHANGE_PASSWORD, { currentPassword: PASSWORD, newPassword: "a different horse" }),
    await script.send(SIGN_OUT_EVERYWHERE),
    await script.send(VERIFY, { email: "eve@example.org" }),
    await script.send(SUBSCRIBE, { input: { endpoint: "", p256dh: "", auth: "" } }),
    await script.send('mutation { unsubscribePush(endpoint: "x") { isAnyOn } }'),
    await deleteAccount(script),
  ];
  expect(results.map((result) => result.errors?.[0].extensions.reason)).toEqual(results.map(() => "browserOnly"));
});

test("a token ends with its account, and does not work for a disabled one", async () => {
  const [ana, ben] = await site.people("Ana", "Ben");
  const tokens = [await tokenOf(ana), await tokenOf(ben)];
  const socket = await openSocket(tokens[0].script);
  const anaId = await idOf(ana);
  expect((await deleteAccount(ana)).errors).toBeUndefined();
  await site.db.update(users).set({ disabledAt: clock.now() }).where(eq(users.email, ben.email));
  await eventually(() => expect(socket.closeCode).toBe(4403));
  for (const { script } of tokens) expect(refusalOf(await script.send(ME)).reason).toBe("badApiToken");
  expect(await site.db.$count(apiTokens, eq(apiTokens.userId, anaId))).toBe(0);
});

describe("the client in docs/", () => {
  const run = (token: string, path = "") =>
    promisify(execFile)(process.execPath, ["docs/client.mjs", site.url + path], {
      env: { ...process.env, ANIMA_TOKEN: token },
      timeout: 110_000,
    });

  test("plays a bot to the end of the game", async () => {
    const ana = await site.person("Ana");
    const { stdout } = await run((await tokenOf(ana)).secret);
    const id = /\/games\/(\S+)/.exec(stdout)[1];
    const game = await ana.get("query($id: ID!) { game(id: $id) { status winner { name } } }", { id });
    expect(game.status).toBe("FINISHED");
    expect(stdout).toContain(" → ");
    expect(stdout).toContain(`Game over: ${game.winner?.name ?? "nobody"} won.`);
  });

  test("joins by an invite link, and plays a person", async () => {
    const [ana, ben] = await site.people("Ana", "Ben");
    const { id, code } = await openGame([ben], { seats: 2 });
    const { secret } = await tokenOf(ana);
    const playing = run(secret, `/join/${code}`);
    await eventually(async () => expect((await glance(ben, id)).seats).toHaveLength(2));
    await ben.get(START, { id });
    const [game, { stdout }] = await Promise.all([playUntil([ben], id), playing]);
    expect(game.status).toBe("FINISHED");
    expect(stdout).toContain("Game over");
    expect((await run(secret, `/games/${id}`)).stdout).toContain("Game over");
  });

  test("says what is wrong with a bad token", async () => {
    await expect(run("nonsense")).rejects.toMatchObject({ code: 1, stderr: expect.stringMatching(/^UNAUTHENTICATED/) });
  });
});

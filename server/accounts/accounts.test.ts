import { randomUUID } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import { decode } from "next-auth/jwt";
import { describe, expect, test } from "vitest";
import { dueWork, games, users } from "../../db/schema";
import { postgresUrl } from "../../db/testing/database";
import { lockGame } from "../games/game";
import { freeSeat } from "../games/seats";
import { CREATE, deleteAccount, glance, JOIN, look, openGame, playUntil, startedGame, WATCH } from "../testing/games";
import { SIGN_UP, siteForFile } from "../testing/site";
import { eventually, PASSWORD, refusalOf, Visitor } from "../testing/visitor";

const PUBLIC_URL = "https://anima.example.org";
const site = siteForFile({ passwordCost: undefined, config: { publicUrl: PUBLIC_URL } });
const ME = "{ me { name } }";

const signUp = (input) =>
  new Visitor(site).send(SIGN_UP, {
    input: { name: "Ana", email: `${randomUUID()}@example.org`, password: PASSWORD, ...input },
  });

describe("signing up", () => {
  test("an email matches whatever its case or surrounding spaces, and the password is kept as argon2", async () => {
    await signUp({ email: "  Ana@Example.ORG " });
    const visitor = new Visitor(site);
    expect(await visitor.get(ME)).toBeNull();
    await visitor.signIn(" ANA@example.org\t");
    expect(await visitor.get(ME)).toEqual({ name: "Ana" });
    expect(refusalOf(await signUp({ email: "ana@EXAMPLE.org" }))).toMatchObject({ code: "CONFLICT", field: "email" });
    const [user] = await site.db.select().from(users).where(eq(users.email, "ana@example.org"));
    expect(user.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,/);
  });

  test("simultaneous sign-ups with one email make one account", async () => {
    const results = await Promise.all([1, 2, 3].map(() => signUp({ email: "twin@example.org" })));
    expect(results.map(({ errors }) => errors?.[0].extensions.code).sort()).toEqual([
      "CONFLICT",
      "CONFLICT",
      undefined,
    ]);
  });

  test.each(["陳小美", "Zoë", "علی\u200cرضا", "अनु", "👩‍🚀", "<b>'; --", "𠮷".repeat(40)])(
    "takes the name %s",
    async (name) => {
      expect((await signUp({ name: ` ${name} ` })).data.signUp.name).toBe(name);
    },
  );

  test.each([
    [
      "name",
      ["", "   ", "\u200b", "\u3164", "x".repeat(41), "x".repeat(50_000), "a\0b", "a\nb", "a\ud800", "a\u202eb"],
    ],
    [
      "email",
      ["", "ana", "ana@", "a b@example.org", "a\0@example.org", "\ud800@example.org", `${"a".repeat(300)}@b.org`],
    ],
    ["password", ["", "short", "x".repeat(257), "long enough\0", "long enough\udc00"]],
  ])("refuses a bad %s, and stores nothing", async (field, values) => {
    const before = await site.db.$count(users);
    for (const value of values) {
      expect(refusalOf(await signUp({ [field]: value }))).toMatchObject({ code: "BAD_USER_INPUT", field });
    }
    expect(await site.db.$count(users)).toBe(before);
  });
});

describe("signing in", () => {
  test("fails alike for a wrong password, an unknown email and nonsense", async () => {
    const { email } = await site.person("Bo");
    for (const [given, password] of [
      [email, "wrong horse"],
      [email, ""],
      ["no@example.org", PASSWORD],
      ["\0", "\0"],
    ]) {
      const visitor = new Visitor(site);
      const response = await visitor.signIn(given, password);
      expect([response.status, (await response.json()).url]).toEqual([
        401,
        expect.stringContaining("CredentialsSignin"),
      ]);
      expect(await visitor.get(ME)).toBeNull();
    }
  });

  test("gives the same identity on HTTP and on the socket, from a cookie with only a sign-in id", async () => {
    const bo = await site.person("Bo");
    expect((await bo.connect().run(ME)).values).toEqual([await bo.get(ME)]);
    const token = await decode({
      token: bo.cookies.get("next-auth.session-token"),
      secret: site.server.services.secret,
    });
    expect(Object.keys(token).sort()).toEqual(["exp", "iat", "jti", "sub"]);
    expect(token.sub).not.toBe((await bo.get("{ me { id } }")).id);

    bo.cookies.set("next-auth.session-token", "%garbled");
    expect(await bo.get(ME)).toBeNull();
    expect((await bo.connect().run(ME)).values).toEqual([null]);
  });

  test("stays on the address that the visitor came by, with a secure cookie on HTTPS alone", async () => {
    const bo = await site.person("Bo");
    for (const origin of [site.url, PUBLIC_URL]) {
      const visitor = bo.with({ origin });
      const signIn = (callbackUrl) =>
        visitor.submit("callback/credentials", { email: bo.email, password: PASSWORD, callbackUrl });
      const response = await signIn("/join/abc");
      expect(await response.json()).toEqual({ url: `${origin}/join/abc` });
      const cookie = response.headers.getSetCookie().find((line) => line.includes("session-token"));
      expect(cookie).toContain("HttpOnly");
      expect(cookie.includes("Secure")).toBe(origin === PUBLIC_URL);
      expect(await visitor.get(ME)).toEqual({ name: "Bo" });
      for (const elsewhere of ["https://other.example", "//other.example", "http://["]) {
        expect(await (await signIn(elsewhere)).json()).toEqual({ url: origin });
      }
    }
  });

  test("signing out revokes that sign-in and closes its sockets, and no other's", async () => {
    const phone = await site.person("Bo");
    const laptop = new Visitor(site);
    await laptop.signIn(phone.email);
    const copied = phone.with({});
    const sockets = [phone.connect(), laptop.connect()];
    await Promise.all(sockets.map((socket) => socket.run(ME)));

    await phone.submit("signout");
    await eventually(() => expect(sockets[0].closeCode).toBe(4403));
    expect(await copied.get(ME)).toBeNull();
    expect((await copied.connect().run(ME)).values).toEqual([null]);
    expect((await sockets[1].run(ME)).values).toEqual([{ name: "Bo" }]);
  });
});

describe("deleting an account", () => {
  test("needs the password, then erases the person and ends every sign-in", async () => {
    const ana = await site.person("Ana");
    const { id } = await ana.get("{ me { id } }");
    const socket = ana.connect();
    await socket.run(ME);
    expect(refusalOf(await deleteAccount(ana, "wrong horse"))).toMatchObject({ code: "FORBIDDEN", field: "password" });
    expect((await deleteAccount(ana)).data).toEqual({ deleteAccount: true });

    await eventually(() => expect(socket.closeCode).toBe(4403));
    expect(await ana.get(ME)).toBeNull();
    expect((await ana.signIn()).status).toBe(401);
    expect(await site.db.select().from(users).where(eq(users.id, id))).toMatchObject([
      { name: null, email: null, passwordHash: null },
    ]);
    expect((await signUp({ email: ana.email })).errors).toBeUndefined();
  });

  test("hands a running seat to the bot in mid-prompt, and frees a lobby seat", async () => {
    const [ana, bo] = await site.people("Anastasia", "Bo");
    const running = await startedGame([ana, bo]);
    const lobby = await openGame([ana, bo]);
    const pushes = bo.connect().subscribe(WATCH, { id: running });
    await eventually(() => expect(pushes.values).toHaveLength(1));
    await deleteAccount(ana);

    await eventually(() =>
      expect(pushes.values.at(-1).seats[0]).toMatchObject({
        name: "Deleted player 1",
        isBot: true,
        botLevel: "NORMAL",
      }),
    );
    expect(await glance(bo, lobby.id)).toMatchObject({ status: "OPEN", seats: [{ name: "Bo", isHost: true }] });
    expect((await playUntil([bo], running)).status).toBe("FINISHED");
    const inChinese = await look(bo.with({ "accept-language": "zh-TW" }), running);
    expect(inChinese.seats[0].name).toBe("已刪除的玩家 1");
    expect(JSON.stringify(inChinese)).not.toContain("Anastasia");
  });

  test("cancels games with no people left, also when the last two go at once", async () => {
    const pair = await site.people("Ana", "Bo");
    const ids = [
      await startedGame(pair, 1),
      await startedGame(pair.toReversed()),
      (await openGame(pair, { bots: 1 })).id,
    ];
    const results = await Promise.all(pair.map((player) => deleteAccount(player)));
    expect(results).toEqual([{ data: { deleteAccount: true } }, { data: { deleteAccount: true } }]);
    for (const id of ids) {
      expect(await site.db.select().from(games).where(eq(games.id, id))).toMatchObject([{ status: "CANCELLED" }]);
      expect(await site.db.$count(dueWork, eq(dueWork.gameId, id))).toBe(0);
    }
  });

  test("succeeds when the host removes the player at the same time", async () => {
    const [ana, bo] = await site.people("Ana", "Bo");
    const { id } = await openGame([ana, bo]);
    const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    const { deleted } = await site.server.services.transaction(async (tx) => {
      const game = await lockGame(tx, id);
      await freeSeat(tx, game, game.seats[1], new Date());
      const deleted = deleteAccount(bo);
      // The embedded database has one connection, so there the request waits for that instead.
      if (postgresUrl) await eventually(async () => expect((await site.db.execute(blocked)).rowCount).toBe(1));
      return { deleted };
    });
    expect(await deleted).toEqual({ data: { deleteAccount: true } });
    expect((await glance(ana, id)).seats).toHaveLength(1);
  });

  test("leaves no seat behind from a join that races it", async () => {
    const [ana, bo] = await site.people("Ana", "Bo");
    const lobbies = await Promise.all(Array.from({ length: 8 }, () => ana.get(CREATE, { input: { seats: 2 } })));
    const deleted = deleteAccount(bo);
    for (const { inviteCode } of lobbies) await bo.send(JOIN, { code: inviteCode });
    await deleted;
    for (const { id } of lobbies) expect((await glance(ana, id)).seats).toHaveLength(1);
  });
});

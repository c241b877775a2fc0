import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { signIns, users } from "../../db/schema";
import { postgresUrl } from "../../db/testing/database";
import { linkIn } from "../notifications/testing/mail-server";
import { SETTINGS, sceneForFile, VERIFY } from "../notifications/testing/scene";
import { deleteAccount, glance, openGame, WATCH } from "../testing/games";
import { Site } from "../testing/site";
import { eventually, PASSWORD, refusalOf, Visitor } from "../testing/visitor";
import { createApiToken } from "./api-tokens";
import { NAME_CHANGES, PASSWORD_TRIES } from "./limits";
import { hashPassword } from "./passwords";
import { signIn } from "./sign-ins";
import {
  CHANGE_EMAIL,
  CHANGE_NAME,
  CHANGE_PASSWORD,
  CREATE_TOKEN,
  idOf,
  ME,
  openSocket,
  otherDevice,
  PEEK,
  REQUEST_RESET,
  SIGN_OUT_EVERYWHERE,
  tokenOf,
} from "./testing/operations";

const scene = sceneForFile();
const { site } = scene;
const NEW = { currentPassword: PASSWORD, newPassword: "a different horse" };
const newAddress = () => `${randomUUID()}@example.org`;
const moveTo = (player: Visitor, email: string, currentPassword = PASSWORD) =>
  player.send(CHANGE_EMAIL, { email, currentPassword });

describe("a name", () => {
  test("shows at once in lobbies and running games, with a higher version", async () => {
    const [ana, ben] = await site.people("Ana", "Ben");
    const ids = [(await openGame([ana, ben])).id, await scene.start([ana, ben])];
    const socket = ben.connect();
    const feeds = ids.map((id) => socket.subscribe(WATCH, { id }));
    await eventually(() => expect(feeds.map(({ values }) => values.length)).toEqual([1, 1]));
    expect(await ana.get(CHANGE_NAME, { name: " 安娜 " })).toEqual({ name: "安娜" });
    for (const { values } of feeds) {
      await eventually(() => expect(values.at(-1).seats.map(({ name }) => name)).toEqual(["安娜", "Ben"]));
      expect(values.at(-1).version).toBeGreaterThan(values[0].version);
    }
    await socket.client.dispose();

    const { version } = await glance(ben, ids[1]);
    await ana.get(CHANGE_NAME, { name: "安娜" });
    expect((await glance(ben, ids[1])).version).toBe(version);
  });

  test("is checked as at sign-up, and cannot be changed without end", async () => {
    const ana = await site.person("Ana");
    for (const name of [" ", "a\nb", "x".repeat(41)]) {
      expect(refusalOf(await ana.send(CHANGE_NAME, { name })).field).toBe("name");
    }
    for (let at = 0; at < NAME_CHANGES.most; at++) await ana.get(CHANGE_NAME, { name: `Ana ${at}` });
    expect(refusalOf(await ana.send(CHANGE_NAME, { name: "Ana" })).code).toBe("RATE_LIMITED");
  });
});

describe("an email", () => {
  test("needs the password, and an address that is free", async () => {
    const [ana, ben] = await site.people("Ana", "Ben");
    expect(refusalOf(await moveTo(ana, ben.email, "a guess")).field).toBe("currentPassword");
    expect(refusalOf(await moveTo(ana, ben.email.toUpperCase())).reason).toBe("emailTaken");
    expect(refusalOf(await moveTo(ana, ana.email)).reason).toBe("sameEmail");
    expect(refusalOf(await moveTo(ana, "nowhere")).reason).toBe("badEmail");
    expect((await ana.get(ME)).email).toBe(ana.email);
  });

  test("leaves the old address one notice and nothing else, and the new one must be verified", async () => {
    const [ana, ben] = await site.people("Ana", "Ben");
    await scene.withMail(ana);
    await ben.get(REQUEST_RESET, { email: ana.email });
    await scene.pass();
    const token = linkIn(scene.smtp.mailsTo(ana.email).at(-1), "/reset-password/").pathname.split("/").at(-1);
    const before = scene.smtp.mailsTo(ana.email).length;

    const email = newAddress();
    expect((await moveTo(ana, email)).data).toEqual({ changeEmail: { email } });
    expect(await ben.get(PEEK, { token })).toBeNull();
    await ben.get(REQUEST_RESET, { email: ana.email });
    await scene.start([ben, ana]);
    await scene.pass(60_000);
    const subjects = (address) => scene.smtp.mailsTo(address).map(({ subject }) => subject);
    expect(subjects(ana.email).slice(before)).toEqual(["Your Anima Table email was changed"]);
    expect(subjects(email)).toEqual(["Confirm your address for Anima Table"]);

    await fetch(linkIn(scene.smtp.mailsTo(email)[0], "/mail/verify/"), { method: "POST" });
    expect((await ana.get(SETTINGS)).email).toMatchObject({ address: email, isOn: true });
    expect((await new Visitor(site).signIn(ana.email)).status).toBe(401);
    expect((await new Visitor(site).signIn(email)).status).toBe(200);
  });

  test("that was never verified is told nothing, and its link dies", async () => {
    const ana = await site.person("Ana");
    await ana.get(VERIFY);
    const email = newAddress();
    await moveTo(ana, email);
    await scene.pass();
    const mails = scene.smtp.mailsTo(ana.email);
    expect([mails.length, scene.smtp.mailsTo(email).length]).toEqual([1, 0]);
    expect((await fetch(linkIn(mails[0], "/mail/verify/"), { method: "POST" })).status).toBe(404);
  });

  test("changes though mail is down, and leaves game mail to a third address alone", async () => {
    const [ana, ben] = await site.people("Ana", "Ben");
    await scene.withMail(ana);
    const third = newAddress();
    await ben.get(VERIFY, { email: third });
    await fetch(linkIn(scene.smtp.mailsTo(third)[0], "/mail/verify/"), { method: "POST" });
    scene.smtp.trouble = { at: "connect", reply: "421 Closed" };
    const email = newAddress();
    expect((await moveTo(ana, email)).errors).toBeUndefined();
    expect((await ana.get(SETTINGS)).email).toMatchObject({ address: email, isOn: false, status: null });
    expect((await moveTo(ben, newAddress())).errors).toBeUndefined();
    expect((await ben.get(SETTINGS)).email).toMatchObject({ address: third, isOn: true });
  });
});

describe("a password", () => {
  test("needs the current one, and a refusal ends nothing", async () => {
    const ana = await site.person("Ana");
    const phone = await otherDevice(ana);
    const fieldAtFault = async (change) => refusalOf(await ana.send(CHANGE_PASSWORD, { ...NEW, ...change })).field;
    expect(await fieldAtFault({ currentPassword: "a guess" })).toBe("currentPassword");
    expect(await fieldAtFault({ newPassword: "short" })).toBe("newPassword");
    expect(await phone.get(ME)).not.toBeNull();
    await ana.get(CHANGE_PASSWORD, NEW);
    expect((await phone.signIn()).status).toBe(401);
    expect((await phone.signIn(ana.email, NEW.newPassword)).status).toBe(200);
  });

  test("cannot be guessed at without end, by any way that asks for it, or all at once", async () => {
    const ana = await site.person("Ana");
    const ways = [
      (currentPassword) => ana.send(CHANGE_PASSWORD, { ...NEW, currentPassword }),
      (currentPassword) => moveTo(ana, newAddress(), currentPassword),
      (password) => deleteAccount(ana, password),
    ];
    const tries = Array.from({ length: PASSWORD_TRIES.most + 2 }, (_, at) => ways[at % ways.length]("a guess"));
    const reasons = (await Promise.all(tries)).map((result) => refusalOf(result).reason);
    expect(reasons.filter((reason) => reason === "wrongPassword")).toHaveLength(PASSWORD_TRIES.most);
    for (const way of ways) expect(refusalOf(await way(PASSWORD)).reason).toBe("tooManyPasswordTries");
    await ana.get(SIGN_OUT_EVERYWHERE);
    scene.clock.skip(PASSWORD_TRIES.perMs);
    await ana.get(CHANGE_PASSWORD, NEW);
  });

  test("that is changed while it is being checked signs nobody in", async () => {
    const ana = await site.person("Ana");
    const { services } = site.server;
    const passwordHash = await hashPassword(NEW.newPassword, services.passwordCost);
    async function transaction(work) {
      await site.db.update(users).set({ passwordHash }).where(eq(users.email, ana.email));
      return services.transaction(work);
    }
    const source = { address: ana.address, mark: undefined };
    expect(await signIn({ ...services, transaction }, source, ana.email, PASSWORD)).toBeNull();
  });

  test("that is changed amid sign-ins with the old one leaves none of them", async () => {
    const ana = await site.person("Ana");
    const racers = Array.from({ length: 12 }, () => new Visitor(site));
    await Promise.all([...racers.map((racer) => racer.signIn(ana.email)), ana.get(CHANGE_PASSWORD, NEW)]);
    expect(await site.db.$count(signIns, eq(signIns.userId, await idOf(ana)))).toBe(1);
  });
});

describe.each([
  ["changing the password", CHANGE_PASSWORD, NEW],
  ["signing out everywhere", SIGN_OUT_EVERYWHERE, {}],
])("%s", (_, operation, variables) => {
  test("ends the other sign-ins, tokens, sockets and push, and keeps this one's", async () => {
    const [ana, ben] = await site.people("Ana", "Ben");
    const phone = await otherDevice(ana);
    const { script } = await tokenOf(ana);
    await scene.withPush(phone);
    const { subscription } = await scene.withPush(ana);
    const sockets = await Promise.all([ana, ben, phone, script].map((each) => openSocket(each)));
    await ana.get(operation, variables);
    await eventually(() => expect(sockets.slice(2).map(({ closeCode }) => closeCode)).toEqual([4403, 4403]));
    expect(await phone.get(ME)).toBeNull();
    expect(refusalOf(await script.send(ME)).code).toBe("UNAUTHENTICATED");
    expect((await ana.get(SETTINGS)).push.endpoints).toEqual([subscription.endpoint]);
    for (const socket of sockets.slice(0, 2)) {
      expect((await socket.run(ME)).values[0]).not.toBeNull();
      expect(socket.closeCode).toBeUndefined();
      await socket.client.dispose();
    }
  });

  test.runIf(postgresUrl)("closes sockets on another node", async () => {
    const other = await new Site({ now: scene.clock.now, config: scene.config }).start(site.database);
    try {
      const ana = await site.person("Ana");
      const { script } = await tokenOf(ana);
      const far = [await otherDevice(ana, other), script.with(script.headers, other)];
      const sockets = await Promise.all(far.map((each) => openSocket(each)));
      await ana.get(operation, variables);
      await eventually(() => expect(sockets.map(({ closeCode }) => closeCode)).toEqual([4403, 4403]));
    } finally {
      await other.server.close();
    }
  });
});

test("a request whose sign-in ends while it runs leaves no token behind", async () => {
  const ana = await site.person("Ana");
  const [{ id: signInId, userId }] = await site.db
    .select()
    .from(signIns)
    .where(eq(signIns.userId, await idOf(ana)));
  await (await otherDevice(ana)).get(SIGN_OUT_EVERYWHERE);
  const late = createApiToken(site.server.services, { userId, signInId }, "Late");
  await expect(late).rejects.toMatchObject({ reason: "signedOut" });
});

test("a guest can change their name alone", async () => {
  const guest = await site.person("Guest");
  await site.db.update(users).set({ email: null, passwordHash: null }).where(eq(users.email, guest.email));
  await guest.get(CHANGE_NAME, { name: "Gus" });
  const refused = [
    await moveTo(guest, newAddress(), ""),
    await guest.send(CHANGE_PASSWORD, { ...NEW, currentPassword: "" }),
    await guest.send(CREATE_TOKEN, { name: "Bot" }),
  ];
  expect(refused.map((result) => refusalOf(result).reason)).toEqual(Array(3).fill("notForGuests"));
});

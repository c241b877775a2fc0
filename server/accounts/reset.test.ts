import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { accountLinks, allowanceUses, dueWork, users } from "../../db/schema";
import { HOUR, MINUTE } from "../clocks/limits";
import { linkIn } from "../notifications/testing/mail-server";
import { sceneForFile } from "../notifications/testing/scene";
import { eventually, PASSWORD, refusalOf, Visitor } from "../testing/visitor";
import { RESETS_TO_ADDRESS } from "./limits";
import { issueLink, peekLink } from "./links";
import { issueResetPath } from "./reset";
import { idOf, ME, openSocket, PEEK, REQUEST_RESET, RESET, tokenOf } from "./testing/operations";

const scene = sceneForFile();
const { site, clock } = scene;
const stranger = new Visitor(site);
const NEW_PASSWORD = "a different horse";

const ask = (email: string, asker = stranger) => asker.send(REQUEST_RESET, { email });
const tokenIn = (mail) => linkIn(mail, "/reset-password/").pathname.split("/").at(-1);

async function mailedToken(email: string) {
  await ask(email);
  await scene.pass();
  return tokenIn(scene.smtp.mailsTo(email).at(-1));
}

test("a mailed link sets the password once, and ends every sign-in, socket, link and token", async () => {
  const ana = await site.person("Ana");
  const { script } = await tokenOf(ana);
  const sockets = [await openSocket(ana), await openSocket(script)];
  const signInLink = await issueLink(site.db, await idOf(ana), "signIn", new Date("2100-01-01"));
  const token = await mailedToken(ana.email);
  expect(JSON.stringify(await site.db.select().from(accountLinks))).not.toContain(token);

  expect(await stranger.get(PEEK, { token })).toEqual({ email: ana.email });
  expect(refusalOf(await stranger.send(RESET, { token, password: "short" })).field).toBe("password");
  expect(await ana.get(ME)).not.toBeNull();
  expect(await stranger.get(RESET, { token, password: NEW_PASSWORD })).toEqual({ email: ana.email });

  await eventually(() => expect(sockets.map(({ closeCode }) => closeCode)).toEqual([4403, 4403]));
  expect(await ana.get(ME)).toBeNull();
  expect(refusalOf(await script.send(ME)).code).toBe("UNAUTHENTICATED");
  expect(await peekLink(site.db, signInLink, "signIn", clock.now())).toBeNull();
  expect(await stranger.get(PEEK, { token })).toBeNull();
  expect(refusalOf(await stranger.send(RESET, { token, password: PASSWORD })).reason).toBe("badResetLink");
  expect((await ana.signIn()).status).toBe(401);
  expect((await ana.signIn(ana.email, NEW_PASSWORD)).status).toBe(200);
});

test("of two who use a link at once, one succeeds", async () => {
  const ana = await site.person("Ana");
  const token = await mailedToken(ana.email);
  const passwords = ["the first of two", "the second of two"];
  const results = await Promise.all(passwords.map((password) => stranger.send(RESET, { token, password })));
  expect(results.filter(({ errors }) => errors).map((result) => refusalOf(result).reason)).toEqual(["badResetLink"]);
  expect((await ana.signIn(ana.email, passwords[results.findIndex(({ errors }) => !errors)])).status).toBe(200);
});

test("a link lasts an hour, or until a later one is sent", async () => {
  const ana = await site.person("Ana");
  const earlier = await mailedToken(ana.email);
  const token = await mailedToken(ana.email);
  expect(await stranger.get(PEEK, { token: earlier })).toBeNull();
  await scene.pass(HOUR - 1);
  expect(await stranger.get(PEEK, { token })).not.toBeNull();
  await scene.pass(1);
  expect(refusalOf(await stranger.send(RESET, { token, password: NEW_PASSWORD })).reason).toBe("badResetLink");
});

test("nothing else passes for a reset link", async () => {
  const signInLink = await issueLink(site.db, await idOf(await site.person("Ana")), "signIn", new Date("2100-01-01"));
  for (const token of [signInLink, "", "\0", "0".repeat(48)]) {
    expect(refusalOf(await stranger.send(RESET, { token, password: NEW_PASSWORD })).reason).toBe("badResetLink");
  }
});

test("the mail is in the account's language, holds no name, and leads to the site whatever the request says", async () => {
  const ana = await site.person("Click here");
  await ana.get("mutation { setLanguage(language: ZH_HANT) }");
  await ask(` ${ana.email.toUpperCase()} `, stranger.with({ "x-forwarded-host": "evil.example", "x-locale": "en" }));
  await scene.pass();
  const [mail] = scene.smtp.mailsTo(ana.email);
  expect(mail.subject).toContain("重設");
  expect(mail.text + mail.html).not.toContain("Click here");
  expect(linkIn(mail, "/reset-password/").origin).toBe(await site.server.services.siteUrl());
});

test("a known address, an unknown one and a disabled one are answered and limited alike", async () => {
  const [ana, ben] = await site.people("Ana", "Ben");
  await site.db.update(users).set({ disabledAt: clock.now() }).where(eq(users.email, ben.email));
  const addresses = [ana.email, "nobody@example.org", ben.email];
  const answers = [[], [], []];
  for (let round = 0; round <= RESETS_TO_ADDRESS.most; round++) {
    for (const [at, email] of addresses.entries()) answers[at].push(await ask(email));
  }
  expect(answers[0].at(-2)).toEqual({ data: { requestPasswordReset: true } });
  expect(refusalOf(answers[0].at(-1)).code).toBe("RATE_LIMITED");
  expect(answers).toEqual([answers[0], answers[0], answers[0]]);
  await scene.pass();
  expect(addresses.map((email) => scene.smtp.mailsTo(email).length)).toEqual([RESETS_TO_ADDRESS.most, 0, 0]);

  await scene.pass(HOUR);
  await mailedToken(ana.email);
  // The last request's own two: by mailbox, and by sender.
  expect(await site.db.$count(allowanceUses)).toBe(2);
});

test("an outage does not show in the answer, spares the host's link, and only delays the mail", async () => {
  const ana = await site.person("Ana");
  const hostPath = await issueResetPath(site.db, await idOf(ana), new Date("2100-01-01"));
  scene.smtp.trouble = { at: "data", reply: "451 Try later" };
  expect(await ask(ana.email)).toEqual({ data: { requestPasswordReset: true } });
  await scene.pass();
  await scene.pass(MINUTE);
  expect(scene.smtp.troubled).toBe(2);
  expect(await stranger.get(PEEK, { token: hostPath.split("/").at(-1) })).not.toBeNull();
  const unsent = tokenIn(scene.smtp.offered.at(-1));
  expect(await stranger.get(PEEK, { token: unsent })).toBeNull();
  expect(site.warnings.join()).toContain("Try later");
  expect(site.warnings.join()).not.toContain(unsent);

  scene.smtp.trouble = null;
  await scene.pass(MINUTE);
  expect(await stranger.get(PEEK, { token: tokenIn(scene.smtp.mailsTo(ana.email)[0]) })).not.toBeNull();
});

test("a mail that could not be sent for an hour is dropped", async () => {
  const ana = await site.person("Ana");
  scene.smtp.trouble = { at: "connect", reply: "421 Closed" };
  await ask(ana.email);
  await scene.pass();
  expect(await site.db.$count(dueWork)).toBe(1);
  await scene.pass(HOUR + 1);
  expect(await site.db.$count(dueWork)).toBe(0);
});

test("with no mail, the host's link is the way", async () => {
  expect(await stranger.get("{ canResetByMail }")).toBe(true);
  await site.restart({ config: {} });
  const ana = await site.person("Ana");
  expect(await stranger.get("{ canResetByMail }")).toBe(false);
  expect(refusalOf(await ask(ana.email)).reason).toBe("resetByHost");
  const token = (await issueResetPath(site.db, await idOf(ana), new Date("2100-01-01"))).split("/").at(-1);
  await stranger.get(RESET, { token, password: NEW_PASSWORD });
  expect((await ana.signIn(ana.email, NEW_PASSWORD)).status).toBe(200);
  await site.restart();
});

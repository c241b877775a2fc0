import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { newDatabase } from "../../db/testing/database";
import { createLogger } from "../logger";
import { linkIn, startMailServer } from "../notifications/testing/mail-server";
import { startPushService } from "../notifications/testing/push-service";
import { SUBSCRIBE, TEST, VERIFY } from "../notifications/testing/scene";
import { ACT, GAME, keenAnswer, look, openGame, START } from "../testing/games";
import { SIGN_UP, Site } from "../testing/site";
import { PASSWORD } from "../testing/visitor";

test("at its most talkative, with mail, push and the database failing, the log holds no secret", async () => {
  const lines: string[] = [];
  const [smtp, push, database] = await Promise.all([startMailServer(), startPushService(), newDatabase()]);
  const logger = createLogger({ write: (line) => lines.push(line) }, "trace");
  const site = await new Site({ logger, config: { smtpUrl: smtp.url, outboundAllow: [push.origin] } }).start(database);
  onTestFinished(async () => {
    await site.server.close();
    await Promise.all([smtp.close(), database.drop()]);
  });
  const [ana, bo] = await site.people("Ana", "Bo");
  const { id, code } = await openGame([ana, bo]);
  await ana.get(START, { id });
  const { prompt, table } = await look(ana, id);

  await ana.get(VERIFY);
  const verifyLink = linkIn(smtp.mailsTo(ana.email).at(-1), "/mail/verify/");
  await fetch(verifyLink, { method: "POST" });
  for (const path of [`/join/${code}`, `/${code}`, `/healthz?${code}`, `/download/games/%${code}`])
    await ana.fetch(path);
  await ana.with({ cookie: `next-auth.session-token=${PASSWORD}` }).fetch("/api/auth/session");
  await ana.post(`{"password": ${PASSWORD}}`);
  await ana.signIn(ana.email, `${PASSWORD}!`);

  smtp.trouble = { at: "recipient", reply: `451 <${ana.email}> may not be sent ${verifyLink}` };
  await ana.send(TEST, { channel: "EMAIL" });
  const { subscription } = push.newDevice();
  await ana.get(SUBSCRIBE, { input: subscription });
  await push.close();
  await ana.send(TEST, { channel: "PUSH" });

  // Postgres then reports the whole row, and Drizzle every parameter.
  for (const name of ["users", "snapshots"]) {
    await site.db.execute(sql.raw(`alter table ${name} add constraint broken check (false) not valid`));
  }
  await ana.send(SIGN_UP, { input: { name: "Cy", email: "cy@example.org", password: PASSWORD } });
  await ana.send(ACT, { input: keenAnswer(id, prompt) });
  await ana.send(GAME, { id });

  const log = lines.map((line) => JSON.parse(line));
  const violation = (name) => expect.objectContaining({ message: expect.stringContaining(`relation "${name}"`) });
  for (const event of [
    { route: "/join", method: "GET" },
    { route: "other", status: 404 },
    { msg: "next-auth reported an error" },
    { msg: "A mail could not be sent" },
    { msg: "A push service could not be reached" },
    { err: violation("users") },
    { err: violation("snapshots"), gameId: id },
  ]) {
    expect(log).toContainEqual(expect.objectContaining(event));
  }
  const hand = table.parties.flatMap(({ candidates }) => candidates ?? []);
  expect(hand).not.toEqual([]);
  const secrets = [
    ...[PASSWORD, "$argon2", ana.email, "cy@example.org", ana.cookies.get("next-auth.session-token"), code],
    ...[verifyLink.pathname.split("/").at(-1), subscription.endpoint, site.seed, site.server.services.secret, ...hand],
  ];
  expect(secrets.filter((secret) => lines.some((line) => line.includes(secret)))).toEqual([]);
});

import { randomUUID } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { users } from "../../db/schema";
import { look, openGame } from "../testing/games";
import { SIGN_UP, siteForFile } from "../testing/site";
import { PASSWORD, refusalOf, Visitor } from "../testing/visitor";
import { ACCOUNTS_FROM_INVITE } from "./limits";
import { guestAt, JOIN_AS_GUEST } from "./testing/guest";

const site = siteForFile({ config: { registration: "invite" } });
const needsInvite = async () => (await new Visitor(site).get("{ site { needsInvite } }")).needsInvite;

function signUp(input = {}) {
  const account = { name: "Ben", email: `${randomUUID()}@example.org`, password: PASSWORD };
  return new Visitor(site).send(SIGN_UP, { input: { ...account, ...input } });
}

let ana: Visitor;
let atFirst: { needed: boolean; outcomes: string[] };

beforeAll(async () => {
  const needed = await needsInvite();
  const emails = ["a", "b", "c"].map((name) => `${name}@example.org`);
  const results = await Promise.all(emails.map((email) => signUp({ name: "Ana", email })));
  atFirst = { needed, outcomes: results.map((result) => (result.errors ? refusalOf(result).reason : "made")) };
  ana = new Visitor(site);
  ana.email = emails[atFirst.outcomes.indexOf("made")];
  await ana.signIn();
});

test("the first account needs no invite, and there is only one first", async () => {
  expect(atFirst.needed).toBe(false);
  expect(atFirst.outcomes.sort()).toEqual(["inviteNeeded", "inviteNeeded", "made"]);
  expect(await needsInvite()).toBe(true);
});

test("without a working invite nobody signs up, or learns that an address is known", async () => {
  const before = await site.db.$count(users);
  for (const email of [ana.email, "new@example.org"]) {
    expect(refusalOf(await signUp({ email }))).toMatchObject({ code: "FORBIDDEN", reason: "inviteNeeded" });
    expect(refusalOf(await signUp({ email, inviteCode: "" })).reason).toBe("inviteNeeded");
    expect(refusalOf(await signUp({ email, inviteCode: "0".repeat(24) })).reason).toBe("noSuchInvite");
  }
  expect(await site.db.$count(users)).toBe(before);
});

test("signing up takes the seat, so a free seat is one account", async () => {
  const { id, code: inviteCode } = await openGame([ana], { seats: 2 });
  expect(refusalOf(await signUp({ inviteCode, email: ana.email })).reason).toBe("emailTaken");
  const before = await site.db.$count(users);
  const results = await Promise.all([1, 2, 3].map(() => signUp({ inviteCode })));
  expect(results.flatMap((result) => (result.errors ? refusalOf(result).reason : []))).toEqual([
    "gameFull",
    "gameFull",
  ]);
  expect(await site.db.$count(users)).toBe(before + 1);
  expect((await look(ana, id)).seats.map(({ name }) => name)).toEqual(["Ana", "Ben"]);
});

test("joining and leaving wears a link out, until the host renews it", async () => {
  const { id, code } = await openGame([ana], { seats: 2 });
  for (let made = 0; made < ACCOUNTS_FROM_INVITE.most; made++) {
    await (await guestAt(site, code)).get("mutation($id: ID!) { leaveGame(gameId: $id) }", { id });
  }
  const oneMore = await new Visitor(site).send(JOIN_AS_GUEST, { input: { code, name: "Ben" } });
  expect(refusalOf(oneMore).reason).toBe("inviteWornOut");
  expect(refusalOf(await signUp({ inviteCode: code })).reason).toBe("inviteWornOut");

  const { inviteCode } = await ana.get("mutation($id: ID!) { renewInvite(gameId: $id) { inviteCode } }", { id });
  expect((await signUp({ inviteCode })).errors).toBeUndefined();
});

import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { users } from "../../db/schema";
import { deleteAccount } from "../testing/games";
import { siteForFile } from "../testing/site";
import { refusalOf, Visitor } from "../testing/visitor";
import { seeHint } from "./hints";
import { HINTS } from "./wording";

const site = siteForFile();
const FIELDS = "{ isOn seenCount due { kind } }";
const READ = `{ hints ${FIELDS} }`;
const SEE = `mutation($kind: HintKind!) { seeHint(kind: $kind) ${FIELDS} }`;
const SWITCH = `mutation($isOn: Boolean!) { setHintsOn(isOn: $isOn) ${FIELDS} }`;
const RESET = `mutation { resetHints ${FIELDS} }`;
const ALL = Object.keys(HINTS).length;

async function stored(person) {
  const [user] = await site.db.select().from(users).where(eq(users.email, person.email));
  return user.seenHints.sort();
}

test("a seen hint is no longer due on any of that player's devices, and stays due for others", async () => {
  const [ana, ben] = await site.people("Ana", "Ben");
  await ana.get(SEE, { kind: "KEEP_CHARACTER" });
  const phone = new Visitor(site);
  await phone.signIn(ana.email);
  const { seenCount, due } = await phone.get(READ);
  expect([seenCount, due.length]).toEqual([1, ALL - 1]);
  expect(due).not.toContainEqual({ kind: "KEEP_CHARACTER" });
  expect((await ben.get(READ)).due).toHaveLength(ALL);
});

test("hints seen at once are all kept, each once, and an unknown one is refused", async () => {
  const ana = await site.person("Ana");
  await Promise.all(["TRAP", "FIGHT", "TRAP", "ZOOM", "TRAP"].map((kind) => ana.get(SEE, { kind })));
  for (const kind of ["NOTHING", "trap", "", null]) expect((await ana.send(SEE, { kind })).errors).toHaveLength(1);
  expect(await stored(ana)).toEqual(["fight", "trap", "zoom"]);
});

test("switching off keeps what was seen, and resetting starts again with hints on", async () => {
  const ana = await site.person("Ana");
  await ana.get(SEE, { kind: "TRAP" });
  expect(await ana.get(SWITCH, { isOn: false })).toEqual({ isOn: false, seenCount: 1, due: [] });
  expect((await ana.get(SWITCH, { isOn: true })).due).toHaveLength(ALL - 1);
  await ana.get(SWITCH, { isOn: false });
  const { due, ...rest } = await ana.get(RESET);
  expect([due.length, rest]).toEqual([ALL, { isOn: true, seenCount: 0 }]);
});

test("hints and the language are erased with the account, and a request that comes late writes none back", async () => {
  const ana = await site.person("Ana");
  const { id } = await ana.get("{ me { id } }");
  await ana.get(SEE, { kind: "TRAP" });
  await ana.get(SWITCH, { isOn: false });
  await ana.get("mutation { setLanguage(language: ZH_HANT) }");
  await deleteAccount(ana);
  await expect(seeHint(site.db, id, "fight")).rejects.toMatchObject({ reason: "signedOut" });
  expect(await site.db.select().from(users).where(eq(users.id, id))).toMatchObject([
    { seenHints: [], wantsHints: true, language: null },
  ]);
});

test("hints need an account", async () => {
  const visitor = new Visitor(site);
  for (const [source, variables] of [[READ], [SEE, { kind: "TRAP" }], [SWITCH, { isOn: true }], [RESET]]) {
    expect(refusalOf(await visitor.send(source, variables))).toMatchObject({ code: "UNAUTHENTICATED" });
  }
});

test("every hint is short enough for the top of a phone's prompt", () => {
  const tooLong = Object.values(HINTS).filter((hint) => hint.en.length > 100 || hint["zh-Hant"].length > 40);
  expect(tooLong).toEqual([]);
});

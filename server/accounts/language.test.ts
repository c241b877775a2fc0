import { expect, test } from "vitest";
import { keepLocale, readRecipient } from "../notifications/recipient";
import { siteForFile } from "../testing/site";
import { Visitor } from "../testing/visitor";

const site = siteForFile();
const ME = "{ me { id language } }";
const PICK = "mutation { setLanguage(language: ZH_HANT) }";

test("messages follow the browser last used until a language is picked, which is that player's alone", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const { id, language } = await ana.get(ME);
  expect(language).toBeNull();
  await keepLocale(site.db, id, "en");
  expect((await readRecipient(site.db, id)).locale).toBe("en");

  await ana.get(PICK);
  await keepLocale(site.db, id, "en");
  expect((await readRecipient(site.db, id)).locale).toBe("zh-Hant");
  expect((await ana.get(ME)).language).toBe("ZH_HANT");
  expect((await bo.get(ME)).language).toBeNull();
  expect((await new Visitor(site).send(PICK)).errors[0].extensions.code).toBe("UNAUTHENTICATED");
});

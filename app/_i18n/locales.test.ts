import { expect, test } from "vitest";
import { localeOf } from "../../server/text/locale";
import { pickLocale } from "./locales";

test.each([
  [undefined, "zh-TW,zh;q=0.9,en;q=0.8", "zh-Hant"],
  [undefined, "zh-HK", "zh-Hant"],
  [undefined, "zh-Hant-TW", "zh-Hant"],
  [undefined, "ZH", "zh-Hant"],
  [undefined, "ja, zh-TW;q=0.8, en;q=0.5", "zh-Hant"],
  [undefined, "en;q=0.4, zh-TW; q=0.9", "zh-Hant"],
  [undefined, "zh;q=0, fr", "en"],
  [undefined, "en-GB,zh-TW", "en"],
  [undefined, "zha, fr", "en"],
  [undefined, "", "en"],
  ["en", "zh-TW", "en"],
  ["zh-Hant", "en", "zh-Hant"],
  ["klingon", "zh-TW", "zh-Hant"],
])("with the cookie %s and a browser asking for %j, pages and the API both speak %s", (cookie, asked, locale) => {
  expect(pickLocale(cookie, asked)).toBe(locale);
  expect(localeOf({ cookie: cookie && `locale=${cookie}`, "accept-language": asked })).toBe(locale);
});

test("the API answers a page in that page's language, whatever another tab has picked since", () => {
  expect(localeOf({ "x-locale": "zh-Hant", cookie: "locale=en" })).toBe("zh-Hant");
});

import { readdirSync } from "node:fs";
import { isLiteralElement, isPoundElement, parse } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { BUNDLES } from "./bundles";
import { MESSAGES } from "./messages";
import { clientFilesOf, flatten, read, sourcesIn } from "./testing/sources";

function messagesIn(locale) {
  const folder = `app/_messages/${locale}`;
  return readdirSync(folder).flatMap((file) => flatten(JSON.parse(read(`${folder}/${file}`)), `${file}:`));
}

const english = Object.fromEntries(messagesIn("en"));
const chinese = Object.fromEntries(messagesIn("zh-Hant"));

function partsOf(elements) {
  return elements.flatMap((element) => {
    const branches = Object.values(element.options ?? {}).flatMap((option) => option.value);
    return [element, ...partsOf(element.children ?? branches)];
  });
}

const wordsOf = (text) => partsOf(parse(text)).flatMap((part) => (isLiteralElement(part) ? [part.value] : []));

test("both languages have the same files and keys", () => {
  expect(Object.keys(chinese).sort()).toEqual(Object.keys(english).sort());
});

test("no file's messages are left out, or hidden by another's", () => {
  const served = Object.keys(english).filter((key) => !key.startsWith("crash.json"));
  expect(flatten(MESSAGES.en)).toHaveLength(served.length);
  expect(
    flatten(MESSAGES["zh-Hant"])
      .map(([key]) => key)
      .sort(),
  ).toEqual(
    flatten(MESSAGES.en)
      .map(([key]) => key)
      .sort(),
  );
});

test("both languages have the same placeholders and tags in each message", () => {
  const namesIn = (text) =>
    partsOf(parse(text)).flatMap((part) => (isLiteralElement(part) || isPoundElement(part) ? [] : [part.value]));
  const placeholders = (messages) =>
    Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, [...new Set(namesIn(text))].sort()]));
  expect(placeholders(chinese)).toEqual(placeholders(english));
});

test("no message is empty", () => {
  const empty = [...Object.entries(english), ...Object.entries(chinese)].filter(([, text]) => text === "");
  expect(empty).toEqual([]);
});

/** Names, and words that a player must type or find in another program. */
const UNTRANSLATED =
  /<code>.*?<\/code>|Anima( Table)?|Discord|Slack|(Incoming )?Webhooks?|Wi-Fi|Lorc|Delapouite|Safari|Chrome|Firefox|iPhone|iPad|iOS|App\b|localhost|tunnel|https:|[\w.-]+\.(net|com)[\w/]*/g;

test("no English is left in a Chinese message", () => {
  const left = Object.entries(chinese).filter(([, text]) =>
    wordsOf(text.replace(UNTRANSLATED, "")).some((words) => /[A-Za-z][a-z]+/.test(words)),
  );
  expect(left).toEqual([]);
});

const APP = sourcesIn("app").filter((path) => /\.tsx?$/.test(path));
const namespacesIn = (code) => [...code.matchAll(/(?:use|get)Translations\(["`]([\w.]*\w)/g)].map(([, name]) => name);

/** The keys that a file works out, as patterns with a group for each part that varies. */
function templatesIn(code) {
  const prefixes = namespacesIn(code).map((name) => `${name}.`);
  if (/Translations\(\)/.test(code)) prefixes.push("");
  return (code.match(/(?<=`)(?:[\w.]|\$\{[^}`]+\})+(?=`)/g) ?? []).flatMap((template) =>
    prefixes.map((prefix) => {
      const fixed = (prefix + template).split(/\$\{.+?\}/).map((part) => part.replaceAll(".", "\\."));
      return new RegExp(`^${fixed.join("([\\w.-]+)")}$`);
    }),
  );
}

// It errs towards "used": a key that is worked out need only be made of words that the app or the API has.
test("every message is used", () => {
  const code = APP.map(read).join("\n");
  const namespaces = ["", ...new Set(namespacesIn(code).map((name) => `${name}.`))];
  const written = new Set(`${code} ${read("server/schema.graphql")}`.match(/\w+/g));
  for (const literal of code.match(/(?<=")[\w.-]+(?=")/g)) written.add(literal);
  const templates = APP.map(read).flatMap(templatesIn);
  const isKnown = (text) => text.split(/[.-]/).every((word) => written.has(word) || /^[\d_]+$/.test(word));
  const isUsed = (key) =>
    namespaces.some((name) => key.startsWith(name) && written.has(key.slice(name.length))) ||
    templates.some((template) => template.exec(key)?.slice(1).every(isKnown));
  expect(flatten(MESSAGES.en).flatMap(([key]) => (isUsed(key) ? [] : [key]))).toEqual([]);
});

test.each([
  ["outside (site)", false, BUNDLES.everywhere],
  ["in (site)", true, [...BUNDLES.everywhere, ...BUNDLES.site]],
])("pages %s are sent every message that their scripts ask for", (_, inSite, sent) => {
  const entries = APP.filter((path) => !/[\\/]_/.test(path) && path.includes("(site)") === inSite);
  const missing = clientFilesOf(entries).flatMap((path) => {
    const code = read(path);
    const inKeys = code.includes("useTranslations()") ? (code.match(/(?<=\bt(?:\.rich)?\(["`])\w+(?=\.)/g) ?? []) : [];
    const asked = [...namespacesIn(code).map((name) => name.split(".")[0]), ...inKeys];
    return asked.filter((name) => name in MESSAGES.en && !sent.includes(name)).map((name) => `${path}: ${name}`);
  });
  expect(missing).toEqual([]);
});

import { isLiteralElement, isPoundElement, parse } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { MESSAGES } from "./messages";

function flatten(messages, prefix = "") {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const english = Object.fromEntries(flatten(MESSAGES.en));
const chinese = Object.fromEntries(flatten(MESSAGES["zh-Hant"]));

test("both languages have the same keys", () => {
  expect(Object.keys(chinese).sort()).toEqual(Object.keys(english).sort());
});

test("both languages have the same placeholders and tags in each message", () => {
  const placeholders = (messages) =>
    Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, [...new Set(namesIn(parse(text)))].sort()]));
  expect(placeholders(chinese)).toEqual(placeholders(english));
});

test("no message is empty", () => {
  const empty = [...Object.entries(english), ...Object.entries(chinese)].filter(([, text]) => text === "");
  expect(empty).toEqual([]);
});

function namesIn(elements) {
  return elements.flatMap((element) => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    const branches = Object.values(element.options ?? {}).flatMap((option) => option.value);
    return [element.value, ...namesIn(element.children ?? branches)];
  });
}

import { readFileSync } from "node:fs";
import { NextIntlClientProvider } from "next-intl";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { HOUR, LIVE_PACE, SECOND, SLOW_PACE } from "../../server/clocks/limits";
import { LOCALES } from "../_i18n/locales";
import { MESSAGES } from "../_i18n/messages";
import { Rulebook } from "./rulebook";
import { pickSamples } from "./samples";
import { TOPICS } from "./topics";

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

/** Each rule of docs/rules.md, with the marks that it has there. */
function reference() {
  const [main, finerPoints] = readFileSync("docs/rules.md", "utf8").split("## Finer points");
  const finer = found(finerPoints, /^\| (R[\d.]+) /gm);
  const rules = found(main, /^\| (R\d.*) \|$/gm).map((row) => {
    const [number, ...cells] = row.split("|").map((cell) => cell.trim());
    const ruling = cells.at(-1);
    const marks = [
      row.includes("*Departure:*") && "departure",
      ruling !== "" && !ruling.startsWith("See ") && "ruling",
      finer.includes(number) && "finer",
    ];
    return [number, marks.filter(Boolean)];
  });
  return Object.fromEntries(rules);
}

describe.each(LOCALES)("the rulebook in %s, with no cards to show", (locale) => {
  const problems = [];
  const settings = { locale, messages: MESSAGES[locale], timeZone: "UTC", onError: (error) => problems.push(error) };
  const book = createElement(Rulebook, { samples: pickSamples([]) });
  const html = renderToStaticMarkup(createElement(NextIntlClientProvider, settings, book));
  const ids = found(html, / id="([^"]+)"/g);

  test("has the rules of docs/rules.md, with the same rulings and departures marked", () => {
    const rules = html.split(/ id="(?=R\d)/).slice(1);
    const marked = rules.map((rule) => [rule.split('"')[0], found(rule, /data-mark="(\w+)"/g)]);
    expect(Object.fromEntries(marked)).toEqual(reference());
    expect(marked.filter(([, marks]) => marks.includes("departure")).map(([id]) => id)).toEqual(["R4.8", "R8.1"]);
    expect(problems).toEqual([]);
  });

  test("has each topic once and in its contents, and no link that leads nowhere", () => {
    const links = found(html, / href="#([^"]+)"/g);
    expect(new Set(ids).size).toBe(ids.length);
    expect(links).toEqual(expect.arrayContaining([...TOPICS]));
    expect(ids).toEqual(expect.arrayContaining(links));
  });

  test("gives the time limits that the server keeps", () => {
    const spans = found(MESSAGES[locale].rulebook.online.moments.text, /(\d+)/g).map(Number);
    expect(spans).toEqual([SLOW_PACE.privateWait / HOUR, LIVE_PACE.privateWait / SECOND]);
  });
});

test("the sample of a kind is the card that shows the most, or else any of that kind", () => {
  const character = (id, kind, skills) => ({ __typename: "CharacterCard", id, kind, skills, lines: [] });
  const plain = character("plain", "CHARACTER", []);
  const cards = [character("queen", "LEGEND", ["KI"]), plain, character("monk", "CHARACTER", ["KI"])];
  expect(pickSamples(cards)).toMatchObject({ character: { id: "monk" }, legend: { id: "queen" }, area: undefined });
  expect(pickSamples([plain]).character).toBe(plain);
});

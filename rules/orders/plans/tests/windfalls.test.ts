import { describe, expect, test } from "vitest";
import { coin, drill, instant, marsh, on, organization, scene } from "../../../testing";

const supply = instant("supply", "reset", [{ do: "draw", count: 1 }]);
const guild = organization("guild", { passives: [{ stat: "combat", amount: 3 }] });
const union = organization("union");
const FREE_CARDS = { habits: [{ kind: "freeCards" }] };

/** Ana plans to pass her Reset. Then Bo, who goes first, makes her draw `drawn`. */
function gifted(drawn, ana, settings) {
  const gift = instant("gift", "reset", [on("rivals", { do: "draw", count: 1 })]);
  const decks = { advantage: [drawn, coin] };
  const table = scene({ from: "reset", order: ["bo", "ana"], areas: [marsh], ana, bo: { hand: [gift] }, decks });
  table.ana.plans({ reset: [] }, settings);
  table.bo.plays(gift);
  if (table.waiting.bo === "reset") table.bo.passes();
  expect(table.ana.steps).toEqual({ reset: "done" });
  return table.ana;
}

describe("with the habit of taking free cards, a planned Reset", () => {
  test("plays a card that came after the plan and only gains cards, and says so", () => {
    const ana = gifted(supply, {}, FREE_CARDS);
    expect(ana.hand).toEqual([coin]);
    expect(ana.notes).toEqual([{ type: "habitFollowed", habit: "freeCards", played: supply, cards: [supply] }]);
  });

  test("keeps one that the plan left out, and a new card that does anything else", () => {
    expect(gifted(drill, { hand: [supply] }, FREE_CARDS).hand).toEqual([supply, drill]);
  });

  test("joins a new organization, unless it would replace one", () => {
    expect(gifted(guild, {}, FREE_CARDS).hand).toEqual([]);
    expect(gifted(guild, { organization: union }, FREE_CARDS).hand).toEqual([guild]);
  });
});

test("without that habit, a planned Reset plays nothing that it does not name", () => {
  expect(gifted(supply, {}, {}).hand).toEqual([supply]);
});

import { expect, test } from "vitest";
import { readSituation } from "../bots/situation";
import { bot, randomPicks, simulate } from "../bots/testing/simulate";
import { defaultSet } from "../cards/sets";
import { shortSet } from "../testing/short-set";
import { chooseCarefully, FAIR_ODDS, oddsOf } from ".";

/** Names what a choice does, telling apart the kinds that a careful bot avoids. */
function deedOf(set, view, id) {
  const { question, options, seat } = view.prompt;
  const { choice } = options.find((option) => option.id === id);
  if (choice.do === "discard" && question.kind === "reset" && set.card(choice.card).kind !== "advantage")
    return "dismiss";
  if (choice.do !== "attempt") return choice.do;
  if (oddsOf(readSituation(set, view, seat), choice.card) < FAIR_ODDS) return "longShot";
  return set.card(choice.card).kind;
}

const noting = (deeds, choose) => (set, view, random) => {
  const ids = choose(set, view, random);
  for (const id of ids) deeds.add(deedOf(set, view, id));
  return ids;
};

test("it plays for missions, and does none of the rash things that a normal bot does", () => {
  const [careful, normal] = [new Set(), new Set()];
  const seats = [noting(careful, chooseCarefully), noting(normal, bot)];
  const rash = ["attack", "trade", "accept", "dismiss", "longShot"];
  const hasSeenAll = () => careful.has("final") && rash.every((deed) => normal.has(deed));
  for (let number = 0; number < 20 && !hasSeenAll(); number++) simulate(defaultSet, [...seats, ...seats], number);
  expect(rash.filter((deed) => normal.has(deed))).toEqual(rash);
  expect(rash.filter((deed) => careful.has(deed))).toEqual([]);
  expect([...careful]).toEqual(expect.arrayContaining(["move", "recruit", "play", "mission", "final"]));
});

test("it takes over in the middle of any chain, and sends no offer that its owner began", () => {
  const deeds = new Set();
  let drafts = 0;
  const careful = noting(deeds, chooseCarefully);
  const halfway = (set, view, random) => {
    if (!view.engine.deciding?.draft.length) return randomPicks(set, view, random);
    if (view.prompt.question.kind === "composeTrade") drafts++;
    return careful(set, view, random);
  };
  for (let number = 0; number < 4; number++) {
    expect(simulate(defaultSet, [halfway, halfway, halfway], number).state.phase).toBe("over");
  }
  expect(drafts).toBeGreaterThan(0);
  expect(deeds).not.toContain("send");
});

test.each([true, false])("it reveals and tries the final mission only if it plays to win (%s)", (playsToWin) => {
  const deeds = new Set();
  const careful = noting(deeds, (set, view, random) => chooseCarefully(set, view, random, playsToWin));
  simulate(shortSet, [careful, careful], 1);
  expect([deeds.has("mission"), deeds.has("reveal"), deeds.has("final")]).toEqual([true, playsToWin, playsToWin]);
});

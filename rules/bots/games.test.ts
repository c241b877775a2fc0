import { describe, expect, test } from "vitest";
import { defaultSet } from "../cards/sets";
import { loadCardSet, sampleWorld, viewFor } from "../index";
import { shortSet } from "../testing/short-set";
import { chooseOptions, seededRandom } from ".";
import { bot, randomPicks, simulate } from "./testing/simulate";

const numbers = (count) => Array.from({ length: count }, (_, number) => number);
const bots = (players) => Array(players).fill(bot);

describe("simulated games", () => {
  test.each([2, 3, 4, 5])("%i bots finish games on the shipped set, and somebody usually wins", (players) => {
    const ends = numbers(4).map((number) => simulate(defaultSet, bots(players), number).state);
    expect(ends.filter(({ winner }) => winner !== null).length).toBeGreaterThanOrEqual(2);
    expect(Math.max(...ends.map(({ round }) => round))).toBeLessThanOrEqual(20);
  });

  test.each([2, 3, 4, 5])("one of %i bots wins on the short set in three to five rounds", (players) => {
    const { winner, round } = simulate(shortSet, bots(players), players).state;
    expect(winner).not.toBeNull();
    expect([3, 4, 5]).toContain(round);
  });

  test("a bot beats random picks from either seat", () => {
    const wins = numbers(20).filter((number) => {
      const seat = number % 2;
      return simulate(defaultSet, [randomPicks, randomPicks].with(seat, bot), number).state.winner === seat;
    });
    expect(wins.length).toBeGreaterThanOrEqual(16);
  });

  test("an easy bot beats random picks, and does not always choose as a normal one would", () => {
    let differed = 0;
    const easy = (set, view, random) => {
      const picks = chooseOptions(set, view, random, "easy");
      if (picks.join() !== bot(set, view, seededRandom(1)).join()) differed++;
      return picks;
    };
    const winners = numbers(6).map((number) => simulate(defaultSet, [easy, randomPicks], number).state.winner);
    expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(4);
    expect(differed).toBeGreaterThan(30);
  });

  test("a bot can take over a seat at any prompt, even in mid-chain", () => {
    const fitful = (set, view, random) => (random() < 0.5 ? bot : randomPicks)(set, view, random);
    const kinds = new Set();
    for (const number of numbers(4)) {
      simulate(defaultSet, [fitful, fitful, fitful], number, ({ view }) => kinds.add(view.prompt.question.kind));
    }
    expect([...kinds]).toEqual(expect.arrayContaining(["composeTrade", "answerTrade", "payer", "target", "moment"]));
  });

  test("bots never back out of a choice that they began", () => {
    const picks = [];
    for (const number of numbers(3)) simulate(defaultSet, bots(5), number, ({ optionIds }) => picks.push(...optionIds));
    expect(picks).toContain("send");
    expect(picks.filter((id) => /^(back|withdraw)/.test(id))).toEqual([]);
  });
});

describe.each(["easy", "normal"])("what the %s bot goes by", (level) => {
  const choose = (set, view) => chooseOptions(set, view, seededRandom(1), level);

  test("its choice stays the same when the hidden cards change", () => {
    const random = seededRandom("worlds");
    let changed = 0;
    simulate(defaultSet, bots(3), 7, ({ state, view }) => {
      const world = sampleWorld(defaultSet, view, random);
      if (world.parties.some(({ hand }, seat) => hand.join() !== state.parties[seat].hand.join())) changed++;
      expect(choose(defaultSet, viewFor(defaultSet, world, view.viewer))).toEqual(choose(defaultSet, view));
    });
    expect(changed).toBeGreaterThan(50);
  });

  test("its choice stays the same when every card has another id", () => {
    const aliases = new Map(defaultSet.cards.map(({ id }, at) => [id, `card-${defaultSet.cards.length - at}`]));
    const renamed = (value) => JSON.parse(JSON.stringify(value), (_, each) => aliases.get(each) ?? each);
    const set = loadCardSet(renamed(defaultSet.data));
    expect(set.cards.filter(({ id }) => aliases.has(id))).toEqual([]);
    simulate(defaultSet, bots(3), 8, ({ view }) =>
      expect(choose(set, renamed(view))).toEqual(choose(defaultSet, view)),
    );
  });
});

test("a seeded generator repeats itself, and spreads evenly", () => {
  const sample = (seed) => Array.from({ length: 6000 }, seededRandom(seed));
  expect(sample(1)).toEqual(sample(1));
  expect(sample(1)).not.toEqual(sample(2));
  for (const sixth of numbers(6)) {
    const hits = sample(1).filter((value) => Math.floor(value * 6) === sixth);
    expect(Math.abs(hits.length - 1000)).toBeLessThan(100);
  }
});

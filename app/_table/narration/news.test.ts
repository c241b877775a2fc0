import { expect, test } from "vitest";
import { decisionOf, newsIn, spokenOf } from "./news";
import { fought, line, logFrom, ME, moves } from "./testing/lines";

const indexes = (lines) => lines.map(({ index }) => index);

test("only lines after the last one heard are news, whatever is fetched again or from earlier", () => {
  expect(indexes(newsIn(logFrom(0, moves(8)), 5))).toEqual([6, 7]);
  expect(newsIn(logFrom(0, moves(8)), 7)).toBeNull();
  expect(newsIn([], -1)).toBeNull();
});

test("news with a gap waits until it is filled, unless the game is over", () => {
  const held = logFrom(0, moves(2));
  expect(newsIn([...held, ...logFrom(5, moves(2))], 1)).toBeNull();
  expect(indexes(newsIn(logFrom(5, [fought(1), line("gameEnded", 1)]), 1))).toEqual([5, 6]);
});

test("a long absence is passed over", () => {
  expect(newsIn(logFrom(300, moves(24)), 10)).toEqual([]);
});

test("a screen reader hears a few lines of a long update, the viewer's fight among them, and how many are left", () => {
  const { lines, untold } = spokenOf(logFrom(0, [fought(ME), line("phaseBegan"), ...moves(10)]), ME);
  expect([indexes(lines), untold]).toEqual([[0, 7, 8, 9, 10, 11], 5]);
});

test("the fight on the table is decided by its own line, and not by an earlier fight with the same dice", () => {
  const fight = { attacker: { seat: 0, card: null, die: 3 }, defender: { seat: null, card: "wolf", die: 4 } };
  const decided = line("fightDecided", ME, { fight });
  expect(decisionOf(fight, [line("met", ME), decided, line("played", 1)])).toBe(decided);
  expect(decisionOf(fight, [decided, line("met", ME)])).toBeNull();
  expect(decisionOf({ ...fight, attacker: { ...fight.attacker, die: null } }, [decided])).toBeNull();
});

import { expect, test } from "vitest";
import { shortSet } from "../testing/short-set";
import { chooseRecap, RECAP_LINES } from "./index";
import { recapLineText } from "./text";

const [ME, RIVAL, THIRD] = [0, 1, 2];
const event = (type, fields = {}, round = 2) => ({ round, event: { type, ...fields } });
const note = (type, fields, round = 2) => ({ round, note: { type, ...fields } });
const recapOf = (log, covered?) => chooseRecap(shortSet, ME, log, covered);
const kindsOf = (log) => recapOf(log).lines.map(({ kind }) => kind);
const moved = (round = 2) => event("moved", { seat: ME, area: "barn" }, round);

test("the comings and goings of rivals, a plan's passes and an idle bluff do not matter", () => {
  const log = [
    event("roundBegan", { round: 2, order: [0, 1, 2] }),
    event("phaseBegan", { phase: "movement" }),
    event("phaseBegan", { phase: "crisis" }),
    event("attempted", { seat: RIVAL, card: "acorn", crisis: false }),
    event("moved", { seat: RIVAL, area: "barn" }),
    event("stole", { seat: RIVAL, from: THIRD, card: null }),
    event("fightDecided", { seat: RIVAL, against: { seat: THIRD } }),
    event("characterFate", { seat: RIVAL, card: "owl", fate: "kill" }),
    event("characterFate", { seat: ME, card: "fox", fate: "ready" }),
    note("planFollowed", { step: "reward", order: null }),
    note("momentMissed", { question: { kind: "fight" }, cards: [] }),
  ];
  expect(recapOf(log)).toEqual({ lines: [], more: 0 });
});

test.each([
  ["party", event("stole", { seat: RIVAL, from: ME, card: "clover" })],
  ["party", event("fightDecided", { seat: RIVAL, against: { seat: ME } })],
  ["party", event("trapSprung", { seat: RIVAL, victims: [THIRD, ME] })],
  ["party", event("declined", { seat: RIVAL, from: ME })],
  ["party", event("missionCompleted", { seat: ME, card: "acorn" })],
  ["rival", event("missionCompleted", { seat: RIVAL, card: "acorn" })],
  ["rival", event("stepPassed", { seat: RIVAL, card: "acorn", step: 1, steps: 2 })],
  ["finale", event("stepPassed", { seat: RIVAL, card: "cornucopia", step: 1, steps: 2 })],
  ["finale", event("finalRevealed", { seat: null, card: "cornucopia" })],
  ["finale", event("attempted", { seat: RIVAL, card: "cornucopia", crisis: true })],
  ["missed", note("momentMissed", { cards: ["clover"] })],
  ["order", note("planLapsed", { step: "movement" })],
])("a line of the kind %s matters (%#)", (kind, line) => {
  expect(recapOf([line])).toEqual({ lines: [{ ...line, kind }], more: 0 });
});

test("a deed is told once, by the order that did it", () => {
  const went = note("planFollowed", { step: "movement", order: { do: "move", area: "barn" } });
  const spent = note("habitFollowed", { habit: "combatCards", cards: ["pitchfork"] });
  const played = (card) => event("played", { seat: ME, card });
  expect(kindsOf([went, moved(), spent, played("pitchfork")])).toEqual(["order", "order"]);
  expect(kindsOf([went, spent, played("clover"), moved(3)])).toEqual(["order", "order", "party", "party"]);
});

test("what a plan says twice is told once, where it was said last", () => {
  const lapsed = (step, card) => note("planLapsed", { step, lapse: { why: "areaGone", card } });
  const rested = (round) => note("planFollowed", { step: "movement", order: { do: "rest" } }, round);
  const log = [lapsed("movement", "barn"), rested(2), lapsed("reward", "barn"), lapsed("reward", "well"), rested(3)];
  expect(recapOf(log)).toMatchObject({ lines: log.slice(2), more: 0 });
});

test("of too many lines the gravest stay, and then the latest, in their order", () => {
  const death = event("characterFate", { seat: ME, card: "fox", fate: "kill" }, 1);
  const { lines, more } = recapOf([death, ...[2, 3, 4, 5, 6, 7, 8, 9].map(moved)]);
  expect(lines.map(({ round }) => round)).toEqual([1, 5, 6, 7, 8, 9]);
  expect([lines.length, more]).toEqual([RECAP_LINES, 3]);
});

test("what befell the party outranks what its plan was known to do", () => {
  const plays = Array(RECAP_LINES).fill(note("planFollowed", { step: "reset", order: { do: "play", card: "rake" } }));
  const lost = event("fightDecided", { seat: ME, against: { card: "snail" }, result: "lost" });
  expect(kindsOf([lost, ...plays])[0]).toBe("party");
  expect(kindsOf([{ ...lost, event: { ...lost.event, result: "won" } }, ...plays])[0]).toBe("order");
});

test.each([
  ["en", [0], "A bot played for you during set-up."],
  ["en", [0, 1], "A bot played for you in round 1."],
  ["en", [2, 2, 4], "A bot played for you in rounds 2–4."],
  ["zh-Hant", [2, 4], "電腦玩家在第 2–4 回合替你代打。"],
])("a bot's turns come first, as one line (%s, %j)", (locale, rounds, text) => {
  const { lines } = recapOf([moved()], rounds);
  expect(lines).toHaveLength(2);
  expect(recapLineText({ set: shortSet, locale, names: [] }, lines[0]).text).toBe(text);
});

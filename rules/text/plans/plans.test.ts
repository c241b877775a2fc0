import { expect, test } from "vitest";
import { defaultSet as set } from "../../cards/sets";
import { LOCALES } from "../../index";
import { STEP_KINDS } from "../../orders/plan";
import { faultsIn } from "../testing/faults";
import { lapseText, noteText, orderText, planText, stepText } from ".";

const reader = (locale) => ({ set, locale, names: ["Ana", "Bo", "Cy"], viewer: 0 });
const inBoth = (say, value) => LOCALES.map((locale) => say(reader(locale), value).text);

const quay = { do: "move", area: "tether-quay", unless: ["trap", "strongerRival"] };
const attack = (seat, percent) => ({ do: "attack", seat, percent });
const movement = {
  kind: "movement",
  round: 3,
  orders: [{ do: "play", card: "jar-of-wind" }, quay, { do: "seek" }, { do: "rest" }],
};

test("the sentence does not put off a reveal that holds from now on", () => {
  const steps = [
    { kind: "reward", round: 1, orders: [{ do: "recruit" }] },
    { kind: "reveal", round: 2, orders: [{ do: "reveal" }] },
  ];
  expect(planText(reader("en"), steps).text).toBe("Recruit; reveal the final mission as soon as you may.");
});

test("the sentence names a mission that ranks between two rewards", () => {
  const orders = [{ do: "recruit" }, { do: "attempt", card: "catch-a-star", percent: 50 }, { do: "draw" }];
  expect(planText(reader("en"), [{ kind: "reward", round: 3, orders }]).text).toBe(
    "Recruit, or else attempt Catch a Star at 50%+, or else draw.",
  );
});

test("a plan is one sentence, without its passes and far fallbacks", () => {
  const steps = [
    movement,
    { kind: "areas", round: 3, orders: [{ do: "discardArea", area: "kite-fair" }] },
    { kind: "interaction", round: 3, orders: [attack(1, 80), attack(2, 70)] },
    { kind: "reward", round: 3, orders: [{ do: "legend" }, { do: "recruit" }, { do: "draw" }] },
    { kind: "reset", round: 4, orders: [{ do: "play", card: "cargo-snare", area: "kite-fair" }] },
    { kind: "pickUp", round: 4, orders: [{ do: "hire" }] },
    { kind: "reveal", round: 4, orders: [] },
  ];
  expect(inBoth(planText, steps)).toEqual([
    "Play Jar of Wind, then go to Tether Quay unless a trap or a stronger rival is there; attack Bo or Cy at 70%+; recruit or draw; in round 4, lay Cargo Snare in Kite Fair.",
    "打出「一罐風」，接著前往「繫纜碼頭」（當地沒有陷阱或更強的對手時）；攻擊Bo或Cy（勝算達 70% 時）；招募或抽優勢卡；第 4 回合，在「風箏市集」設置「吊貨網」。",
  ]);
});

test("a plan of passes says so, and an empty Movement is a rest", () => {
  expect(inBoth(planText, [{ kind: "reset", round: 1, orders: [] }])).toEqual(["Pass.", "全部略過。"]);
  expect(inBoth(planText, [{ kind: "movement", round: 1, orders: [] }])).toEqual(["Rest.", "休息。"]);
});

test("a step is told whole, and an order's label leaves its conditions to the editor", () => {
  expect(inBoth(stepText, movement)).toEqual([
    "Play Jar of Wind, then go to Tether Quay unless a trap or a stronger rival is there, or else seek a new area, or else rest.",
    "打出「一罐風」，接著前往「繫纜碼頭」（當地沒有陷阱或更強的對手時），否則探索新區域，否則休息。",
  ]);
  expect(inBoth(orderText, quay)).toEqual(["Go to Tether Quay", "前往「繫纜碼頭」"]);
});

test("a note gives the odds that an order went by", () => {
  const note = { step: "interaction", order: attack(1, 70) };
  expect(inBoth(noteText, { ...note, type: "planFollowed", odds: 30 / 36 })).toEqual([
    "By your plan: attack Bo (83% chance).",
    "依你的計畫：攻擊Bo（勝算 83%）。",
  ]);
  expect(inBoth(noteText, { ...note, type: "planSkipped", odds: 21 / 36 })).toEqual([
    "Your plan didn’t attack Bo: the chance was 58%, and you asked for 70%.",
    "你的計畫沒有攻擊Bo：勝算只有 58%，未達你設定的 70%。",
  ]);
});

test.each(LOCALES)("every lapse, and every step's pass, has its own clean sentence in %s", (locale) => {
  const lapses = [
    ...["cardGone", "cannotPay", "partyShrank", "areaGone", "finalRevealed"].map((why) => ({ why, card: "lullaby" })),
    { why: "noDestination" },
    { why: "noAreaToDiscard" },
  ];
  const texts = [
    ...lapses.map((lapse) => lapseText(reader(locale), lapse)),
    ...STEP_KINDS.flatMap((kind) => [
      stepText(reader(locale), { kind, round: 1, orders: [] }),
      noteText(reader(locale), { type: "planLapsed", step: kind, lapse: lapses[0] }),
    ]),
  ];
  expect(texts.flatMap((text) => faultsIn(text, locale))).toEqual([]);
  expect(new Set(texts.map(({ text }) => text)).size).toBe(texts.length);
});

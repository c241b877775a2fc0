import { expect, test } from "vitest";
import { chooseOptions, seededRandom } from "../bots";
import { defaultSet } from "../cards/sets";
import { sightOf } from "../guidance/sight";
import { apply, createGame, prompts, viewFor } from "../index";
import { seedOf } from "../testing/layout";
import { goalText } from "../text/forecast";
import { goalFor } from "./goal";
import { laidOut } from "./testing/tables";

const party = ["kite-lancer", "rain-witch", "lookout"];
const strong = ["old-ballast", "anchor-smith", "harpooner", "falconer"];
const areas = ["tether-quay", "the-idle-mill", "chime-steps", "rainless-falls"];
const veteran = { party: strong, completed: ["hold-the-chain"], missions: ["the-rim-race"] };
const final = { final: "the-wind-eater", round: 6 };

function said(sight, locale = "en") {
  return goalText({ set: defaultSet, locale, names: [] }, goalFor(sight)).text;
}

const sightAt = (ana, rest = {}) => laidOut({ from: "movement", areas, ana: { party, ...ana }, ...rest }).sight;

test.each([
  [
    "the likelier mission, where it is likeliest",
    sightAt({ missions: ["the-pirate-duke", "the-rim-race"] }),
    "step 1 of The Rim Race at Rainless Falls, now 33%",
    "在無雨瀑布嘗試環島大賽的第 1 步，目前 33%",
  ],
  [
    "a card that would raise the chance",
    sightAt({ missions: ["hold-the-chain"], hand: ["gale-palm"] }),
    "step 1 of Hold the Chain at The Idle Mill, now 17% (58% with Gale Palm)",
    "在停轉磨坊嘗試死守錨鏈的第 1 步，目前 17%（用烈風掌可達 58%）",
  ],
  [
    "the kinds of area to seek",
    sightAt({ missions: ["a-year-of-sighs"] }, { areas: ["tether-quay"] }),
    "A Year of Sighs. Seek a new area for it: shrine or forest",
    "一年份的嘆息，先探索新區域，找聖地或森林",
  ],
  [
    "what the party is short of",
    sightAt({ missions: ["the-mad-orrery", "catch-a-star"] }),
    "Catch a Star needs 2 more Speed. Recruit.",
    "接住流星，速度還差 2，先招募",
  ],
  [
    "what the party is short of, when its best card leaves next to no chance",
    sightAt({ party: ["kite-lancer", "lookout"], missions: ["hold-the-chain"], hand: ["belaying-pin"] }),
    "Hold the Chain needs 1 more Combat. Recruit.",
    "死守錨鏈，戰鬥力還差 1，先招募",
  ],
  [
    "the advantages that a step costs",
    sightAt({ party: strong, missions: ["the-sealed-vault"], hand: ["canary"] }),
    "The Sealed Vault needs 2 more advantages in hand",
    "封印寶庫，還要再抽 2 張優勢卡",
  ],
  ["revealing", sightAt(veteran), "reveal the final mission, and finish it first", "公開最終任務，搶先完成它"],
  [
    "the final mission's next step",
    sightAt(
      { ...veteran, begun: [{ card: "the-wind-eater", passedAt: ["chime-steps"] }] },
      { ...final, crisisRound: 7 },
    ),
    "step 2 of The Wind Eater at Chime Steps, now 92%",
    "在風鈴石階嘗試吞風巨蛇的第 2 步，目前 92%",
  ],
  [
    "the Crisis, once too few rounds are left",
    sightAt(veteran, { ...final, crisisRound: 7 }),
    "The Wind Eater in the Crisis, now 83%",
    "在危機中嘗試吞風巨蛇，目前 83%",
  ],
])("the goal names %s", (_, sight, english, chinese) => {
  expect([said(sight), said(sight, "zh-Hant")]).toEqual([english, chinese]);
});

test("a mission that holds an area stays there, and a tour moves on", () => {
  const held = { in: "wreckers-roost", begun: [{ card: "hold-the-chain", passedAt: ["wreckers-roost"] }] };
  expect(goalFor(sightAt(held))).toMatchObject({ area: "wreckers-roost", step: 2 });
  const toured = { party: strong, in: "chime-steps", begun: [{ card: "carry-the-ember", passedAt: ["chime-steps"] }] };
  expect(goalFor(sightAt(toured))).toMatchObject({ area: "rainless-falls", step: 2 });
});

test("an attempt that is under way is weighed from where it stands", () => {
  const ana = { party: strong, in: "the-idle-mill", missions: ["the-mad-orrery"], hand: ["belaying-pin"] };
  const attempt = { from: "exploration", dice: [1, 6, 1], moves: ["ana attempt:the-mad-orrery"] };
  const chanceAfter = (...moves) => goalFor(sightAt(ana, { ...attempt, moves: [...attempt.moves, ...moves] })).odds.win;
  expect(chanceAfter()).toBeCloseTo((30 / 36) ** 2);
  expect(chanceAfter("ana pass")).toBeCloseTo(30 / 36);
});

test("in the Crisis, a player with no completed mission only watches", () => {
  const bo = { completed: ["hold-the-chain"], hand: ["belaying-pin"] };
  const sight = sightAt({ missions: ["the-rim-race"] }, { ...final, crisisRound: 6, from: "exploration", bo });
  expect(said(sight)).toBe("none is left, as you have no try at the Crisis");
});

test("there is a goal from the deal, and none for a player who has resigned", () => {
  const { state } = createGame(defaultSet, { players: 2, seed: seedOf(1) });
  expect(goalFor(sightOf(defaultSet, viewFor(defaultSet, state, 0)))).toEqual({ kind: "start" });
  expect(goalFor(sightOf(defaultSet, viewFor(defaultSet, { ...state, resigned: [0] }, 0)))).toBeNull();
});

test("a goal that is recalled is the one that would be worked out, and most can be recalled", () => {
  const known = new Map();
  let asked = 0;
  const recall = (key, work) => {
    asked++;
    if (!known.has(key)) known.set(key, work());
    return known.get(key);
  };
  const random = seededRandom(seedOf(2));
  let { state } = createGame(defaultSet, { players: 3, seed: seedOf(2) });
  while (state.round < 6 && state.phase !== "over") {
    const [{ seat, id }] = prompts(defaultSet, state);
    const optionIds = chooseOptions(defaultSet, viewFor(defaultSet, state, seat), random);
    state = apply(defaultSet, state, { seat, promptId: id, optionIds }).state;
    const sight = sightOf(defaultSet, viewFor(defaultSet, state, 0));
    expect(goalFor(sight, recall)).toEqual(goalFor(sight));
  }
  expect(known.size).toBeGreaterThan(10);
  expect(known.size).toBeLessThan(asked / 2);
});

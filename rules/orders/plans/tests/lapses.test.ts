import { describe, expect, test } from "vitest";
import {
  coin,
  combat,
  crypt,
  drill,
  errand,
  finalMission,
  gem,
  grove,
  heath,
  instant,
  knight,
  LOSE_TURN,
  mage,
  market,
  marsh,
  mission,
  monk,
  on,
  rat,
  scene,
  scout,
  speed,
  squire,
  tower,
  trap,
} from "../../../testing";
import { hasPlan } from "../..";

const play = (card, aim?) => ({ do: "play", card, ...aim });
const move = (to, terms?) => ({ do: "move", area: to, ...terms });
const pit = trap("pit", [combat(-1)]);

/** Bo goes first, and holds a Reset card with these effects on Ana. */
function threatened(effects, { ana, ...layout } = {}) {
  const curse = instant("curse", "reset", [on("rivals", ...effects)]);
  const table = scene({
    from: "reset",
    order: ["bo", "ana"],
    areas: [marsh, heath],
    ana,
    bo: { hand: [curse] },
    until: "interaction",
    ...layout,
  });
  return Object.assign(table, { strike: () => table.bo.plays(curse) });
}

const crowded = {
  from: "movement",
  order: ["bo", "ana"],
  areas: [marsh, heath, grove, market],
  decks: { area: [crypt] },
};

describe("a step lapses, alone, and is asked when it comes up", () => {
  test("when a card that it plays has gone", () => {
    const table = threatened([{ do: "discard", count: 1 }], { ana: { hand: [drill, coin] } });
    table.ana.plans({ reset: [play(drill)], movement: [move(heath)] });
    table.strike();
    table.ana.discards(drill);
    const lapse = { why: "cardGone", card: drill };
    expect([table.ana.asked, table.ana.lapse]).toEqual(["reset", lapse]);
    expect(table.ana.steps).toEqual({ reset: "lapsed", movement: "pending" });
    table.ana.passes();
    table.bo.movesTo(marsh);
    expect(table.told("moved").at(-1)).toMatchObject({ seat: 0, area: heath });
    expect(table.ana.notes.filter(({ type }) => type === "planLapsed")).toEqual([
      { type: "planLapsed", step: "reset", lapse },
    ]);
  });

  test("when one of two copies that it plays has gone", () => {
    const twin = instant("twin", "reset", [combat(1)], { copies: 2 });
    const table = threatened([{ do: "discard", count: 1 }], { ana: { hand: [twin, twin] } });
    table.ana.plans({ reset: [play(twin), play(twin)] });
    table.strike();
    expect(table.ana.lapse).toEqual({ why: "cardGone", card: twin });
  });

  test("when nobody can pay for its card any more", () => {
    const gust = instant("gust", "movement", [speed(2)], { type: "magic" });
    const table = threatened([{ do: "exhaust", which: "all" }], { ana: { party: [mage], hand: [gust] } });
    table.ana.plans({ reset: [], pickUp: [], movement: [play(gust), move(heath)] });
    table.strike();
    table.bo.rests();
    expect(table.ana.lapse).toEqual({ why: "cannotPay", card: gust });
  });

  test("when it would send a character away from a party that has lost one since", () => {
    const table = threatened([{ do: "kill", which: "strongest" }], { ana: { party: [knight, monk, squire] } });
    table.ana.plans({ reset: [{ do: "discard", card: squire }] });
    table.strike();
    expect([table.ana.lapse, table.ana.party]).toEqual([{ why: "partyShrank", card: squire }, [monk, squire]]);
  });

  test("when its only destination has left play", () => {
    const table = scene(crowded);
    table.ana.plans({ movement: [move(heath)] });
    table.bo.does("seek", `pickArea ${heath}`);
    expect(table.ana.lapse).toEqual({ why: "areaGone", card: heath });
  });

  test("when the area for its trap has left play, which its owner is told at once", () => {
    const table = scene({ ...crowded, ana: { hand: [pit] } });
    table.ana.plans({ areas: [], reset: [play(pit, { area: heath })] });
    table.bo.does("seek", `pickArea ${heath}`);
    expect([table.ana.asked, table.ana.lapse, table.ana.steps.reset]).toEqual(["movement", null, "lapsed"]);
    expect(table.ana.notes).toMatchObject([{ lapse: { why: "areaGone", card: heath } }]);
  });

  test("when its conditions rule out every destination", () => {
    const table = scene(crowded);
    table.ana.plans({ movement: [move(heath, { unless: ["rival"] })] });
    table.bo.movesTo(heath);
    expect(table.ana.lapse).toEqual({ why: "noDestination" });
  });

  test("when none of its areas can be discarded", () => {
    const table = scene(crowded);
    table.ana.plans({ movement: [{ do: "seek" }], areas: [{ do: "discardArea", area: heath }] });
    table.bo.movesTo(heath);
    expect([table.ana.asked, table.ana.lapse]).toEqual(["discardArea", { why: "noAreaToDiscard" }]);
  });

  test("when the final mission has opened to its owner: Movement, and a reward where it can be tried", () => {
    const final = finalMission("summit");
    const qualified = { ana: { completed: [errand] }, bo: { completed: [mission("other")] } };
    const table = scene({ ...crowded, areas: [tower, heath], ...qualified, final, dice: [1] });
    table.ana.plans({ movement: [move(heath)], interaction: [], reward: [] });
    table.bo.does("reveal", "rest");
    expect(table.ana.lapse).toEqual({ why: "finalRevealed", card: final });
    table.ana.movesTo(tower);
    expect([table.ana.asked, table.ana.lapse]).toEqual(["reward", { why: "finalRevealed", card: final }]);
  });
});

describe("nothing lapses", () => {
  const followed = (table) => {
    expect(table.ana.notes.filter(({ type }) => type === "planLapsed")).toEqual([]);
    expect(table.told("moved").at(-1)).toMatchObject({ seat: 0, area: heath });
  };

  test("for a card gained, which is not played either", () => {
    const table = threatened([{ do: "draw", count: 1 }, { do: "recruit" }], {
      decks: { advantage: [drill], character: [scout] },
    });
    table.ana.plans({ reset: [], movement: [move(heath)] });
    table.strike();
    table.bo.movesTo(marsh);
    followed(table);
    expect(table.ana.hand).toEqual([drill]);
  });

  test("for a lost card that it did not name, or meant to discard", () => {
    const table = threatened([{ do: "discard", count: 2 }], { ana: { hand: [drill, coin, gem] } });
    table.ana.plans({ reset: [{ do: "discard", card: coin }, play(drill)], movement: [move(heath)] });
    table.strike();
    table.ana.discards(coin, gem);
    table.bo.movesTo(marsh);
    followed(table);
  });

  test("for a rival who arrives and cannot attack", () => {
    const table = scene({ ...crowded, bo: { party: [knight, monk, squire] }, until: "interaction" });
    table.ana.plans({ movement: [move(heath, { unless: ["strongerRival"] })] });
    table.bo.movesTo(heath);
    followed(table);
  });

  test("for a destination that has gone while another is listed", () => {
    const table = scene({ ...crowded, until: "interaction" });
    table.ana.plans({ movement: [move(marsh), move(heath)] });
    table.bo.does("seek", `pickArea ${marsh}`);
    followed(table);
  });

  test("for what was so when it was filed: a trap, a guardian, a final mission, or a card with no payer", () => {
    const gust = instant("gust", "movement", [speed(2)], { type: "magic" });
    const table = scene({
      from: "movement",
      ana: { completed: [errand], hand: [gust] },
      crisisRound: 5,
      traps: [[pit, heath, "bo"]],
      guardians: { [heath]: rat },
      dice: [1, 1],
    });
    table.ana.plans({ movement: [play(gust), move(heath)] });
    followed(table);
  });

  test("for a final mission that its owner may not try", () => {
    const table = scene({ ...crowded, areas: [tower, heath], bo: { completed: [errand] }, until: "interaction" });
    table.ana.plans({ movement: [move(heath)] });
    table.bo.does("reveal", "rest");
    followed(table);
  });
});

test("the steps of a lost turn close quietly", () => {
  const table = threatened([LOSE_TURN], { ana: { hand: [drill] } });
  table.ana.plans({ reset: [play(drill)], movement: [move(heath)], reward: [{ do: "draw" }] });
  expect(hasPlan(table.ana.orders.plan)).toBe(true);
  table.strike();
  expect([table.ana.steps, table.ana.notes]).toEqual([{ reset: "done", movement: "done", reward: "done" }, []]);
  expect(hasPlan(table.ana.orders.plan)).toBe(false);
});

test("a reward that never came is not taken in the next round", () => {
  const table = scene({ from: "movement", areas: [grove], decks: { advantage: [gem] }, dice: [1] });
  table.ana.plans({ movement: [{ do: "rest" }], reward: [{ do: "draw" }] });
  table.bo.rests();
  table.ana.movesTo(grove);
  table.bo.rests();
  expect([table.ana.asked, table.ana.orders.plan]).toEqual(["reward", null]);
});

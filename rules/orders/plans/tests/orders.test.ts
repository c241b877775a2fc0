import { describe, expect, test } from "vitest";
import {
  area,
  character,
  coin,
  combat,
  counter,
  crypt,
  drill,
  foe,
  gem,
  grove,
  heath,
  inRuins,
  instant,
  knight,
  mage,
  market,
  marsh,
  mission,
  monk,
  on,
  porter,
  rat,
  scene,
  scout,
  speed,
  squire,
  strike,
  titan,
  tower,
  trap,
  wolf,
} from "../../../testing";

const REST = { do: "rest" };
const play = (card, aim?) => ({ do: "play", card, ...aim });
const move = (to, terms?) => ({ do: "move", area: to, ...terms });
const pit = trap("pit", [combat(-1)]);
/** Against Combat 3, the chance is 58% with no card and 83% with a strike. */
const hunt = mission("hunt", { steps: [inRuins(foe(3))] });

describe("Reset", () => {
  test("named cards are played, laid and discarded in turn, and then the turn ends", () => {
    const table = scene({
      from: "reset",
      areas: [marsh, heath],
      ana: { hand: [drill, pit, coin, gem] },
      bo: { hand: [strike] },
    });
    table.ana.plans({ reset: [play(drill), play(pit, { area: heath }), { do: "discard", card: coin }] });
    expect(table.story("played", "trapLaid", "discarded")).toEqual(["played", "trapLaid", "discarded"]);
    expect([table.ana.hand, table.open.traps[0].area]).toEqual([[gem], heath]);
    expect(table.waiting).toEqual({ bo: "reset" });
  });

  test("a step with no orders passes without a note, and a decision with no step is asked", () => {
    const table = scene({ from: "reset", ana: { hand: [drill] } });
    table.ana.plans({ reset: [] });
    expect([table.ana.hand, table.ana.notes, table.ana.asked]).toEqual([[drill], [], "movement"]);
  });

  test("the payer is whoever the plan's next card does not need", () => {
    const sage = character("sage", { skills: ["magic", "ki"] });
    const hex = instant("hex", "reset", [combat(1)], { type: "magic" });
    const leap = instant("leap", "movement", [speed(1)], { type: "ki" });
    const table = scene({ from: "reset", ana: { party: [sage, mage], hand: [hex, leap] } });
    table.ana.plans({ reset: [play(hex)], movement: [play(leap), REST] });
    expect(table.told("played").map(({ payer }) => payer)).toEqual([mage, sage]);
  });

  test("an ability aims at the named rival, and is paid for with a card that the plan has no use for", () => {
    const ability = {
      timing: "reset",
      cost: "discard",
      target: { pick: "rival" },
      effects: [on("target", combat(-1))],
    };
    const witch = character("witch", { abilities: [ability] });
    const table = scene({ from: "reset", ana: { party: [witch], hand: [drill, strike] }, cy: {} });
    table.ana.plans({ reset: [play(witch, { ability: 0, seat: 2 }), play(drill)] });
    expect([table.bo.combat, table.cy.combat, table.ana.combat, table.ana.hand]).toEqual([3, 2, 2, []]);
  });

  test("a card whose named target is not open is kept, and is never turned on the only one that is", () => {
    const glare = instant("glare", "reset", [on("target", combat(-1))], { target: { pick: "rival", here: true } });
    const table = scene({ from: "reset", ana: { in: marsh, hand: [glare] }, bo: { in: marsh }, cy: {} });
    table.ana.plans({ reset: [play(glare, { seat: 2 })] });
    expect([table.ana.hand, table.bo.combat, table.ana.notes[0].type]).toEqual([[glare], 3, "planSkipped"]);
  });

  test("a choice on the played card is judged, even after a rival has had a moment to answer it", () => {
    const gift = instant("gift", "reset", [{ do: "choose", branches: [[combat(-2)], [{ do: "draw", count: 1 }]] }]);
    const table = scene({ from: "reset", ana: { hand: [gift] }, bo: { hand: [counter] }, decks: { advantage: [gem] } });
    table.ana.plans({ reset: [play(gift)] });
    table.bo.passes();
    expect([table.ana.hand, table.waiting]).toEqual([[gem], { bo: "reset" }]);
  });

  test("a chain that was begun by hand stays the player's", () => {
    const table = scene({ from: "reset", areas: [marsh, heath], ana: { hand: [pit, drill] } });
    table.ana.plays(pit);
    table.ana.plans({ reset: [play(drill)] });
    expect(table.ana.asked).toBe("target");
    table.ana.picks(heath);
    expect([table.ana.hand, table.ana.asked]).toEqual([[], "movement"]);
  });

  test.each([
    ["the best on offer", [{ do: "hire" }], [knight]],
    ["nobody", [], []],
  ])("a pick-up hires %s", (_, pickUp, hired) => {
    const table = scene({ from: "reset", bo: { party: [squire, knight, monk, scout] }, order: ["bo", "ana"] });
    table.ana.plans({ pickUp });
    table.bo.does(`discard ${squire}`, `discard ${knight}`, "pass");
    expect([table.ana.party.slice(1), table.bo.asked]).toEqual([hired, "movement"]);
  });

  test("a pick-up can name an advantage that has been discarded", () => {
    const table = scene({ from: "reset", bo: { hand: [strike, coin, gem] }, order: ["bo", "ana"] });
    table.bo.does(`discard ${strike}`, `discard ${coin}`);
    table.ana.plans({ pickUp: [{ do: "takeAdvantage", card: coin }, { do: "takeAdvantage" }] });
    table.bo.passes();
    expect(table.ana.hand).toEqual([coin]);
  });
});

describe("Movement", () => {
  const moving = (layout?) => scene({ from: "movement", areas: [marsh, heath], ...layout });

  test.each([
    ["trap", { traps: [[pit, marsh, "bo"]] }, heath],
    ["trap", { traps: [[pit, marsh, "ana"]] }, marsh],
    ["rival", { bo: { in: marsh, party: [squire] } }, heath],
    ["rival", { bo: { in: heath } }, marsh],
    ["strongerRival", { bo: { in: marsh, party: [knight] } }, heath],
    ["strongerRival", { bo: { in: marsh } }, marsh],
    ["strongerRival", { bo: { in: marsh, party: [knight, monk, squire] } }, marsh],
    ["guardian", { guardians: { [marsh]: wolf } }, heath],
    ["guardian", {}, marsh],
  ])("the marsh unless a %s is there, or else the heath (%j)", (danger, layout, reached) => {
    const table = moving(layout);
    table.ana.plans({ movement: [move(marsh, { unless: [danger] }), move(heath)] });
    expect(table.ana.area).toBe(reached);
  });

  test.each([
    [58, [], crypt],
    [59, [], heath],
    [80, [strike], crypt],
  ])("a move for a mission at %i percent goes by the odds there, with the cards %j", (percent, hand, reached) => {
    const table = moving({ areas: [crypt, heath], ana: { missions: [hunt], hand } });
    table.ana.plans({ movement: [move(crypt, { card: hunt, percent }), move(heath)] });
    expect(table.ana.area).toBe(reached);
  });

  test("a move for a mission gives way once that mission is complete", () => {
    const toll = mission("toll", { steps: [inRuins({ do: "pay", count: 1 })] });
    const table = scene({
      from: "exploration",
      areas: [heath],
      ana: { in: crypt, missions: [toll], hand: [coin, gem] },
      dice: [1],
    });
    table.ana.tries(toll);
    table.ana.plans({ reset: [], movement: [move(crypt, { card: toll, percent: 0 }), move(heath)], reveal: [] });
    table.ana.discards(coin);
    expect([table.told("missionCompleted").length, table.ana.area]).toEqual([1, heath]);
  });

  test("a seek gives way to the next order when a rival has sought first", () => {
    const table = moving({ order: ["bo", "ana"], decks: { area: [grove, crypt] }, until: "interaction" });
    table.ana.plans({ movement: [{ do: "seek" }, REST] });
    table.bo.does("seek");
    expect(table.told("rested")).toMatchObject([{ seat: 0 }]);
  });

  const crowded = { areas: [marsh, heath, grove, market], decks: { area: [crypt] } };

  test("a seeker discards the first listed area that can go, and the next if a rival's plan saves that", () => {
    const table = moving({ ...crowded, guardians: { [marsh]: rat }, bo: { hand: [strike, coin] } });
    table.bo.plans({ areas: [{ do: "saveArea", area: heath }] });
    const areas = [marsh, heath, market].map((each) => ({ do: "discardArea", area: each }));
    table.ana.plans({ movement: [{ do: "seek" }], areas });
    expect([table.areas, table.bo.hand]).toEqual([[marsh, heath, grove, crypt], [strike]]);
    expect(table.bo.notes).toMatchObject([{ order: { do: "saveArea" }, paid: coin }]);
  });

  test("an area is saved with the named card", () => {
    const table = moving({ ...crowded, bo: { hand: [strike, coin] } });
    table.bo.plans({ areas: [{ do: "saveArea", area: heath, card: strike }] });
    table.ana.does("seek", `pickArea ${heath}`);
    expect([table.bo.hand, table.ana.asked]).toEqual([[coin], "discardArea"]);
  });
});

describe("Interaction", () => {
  const meeting = (layout?) =>
    scene({ from: "interaction", ana: { in: marsh, party: [knight] }, bo: { in: marsh }, ...layout });

  test("an attack is made at the odds named, and the note gives them", () => {
    const table = meeting({ dice: [3, 4], until: "exploration" });
    const order = { do: "attack", seat: 1, percent: 58 };
    table.ana.plans({ interaction: [order] });
    expect(table.ana.notes).toEqual([{ type: "planFollowed", step: "interaction", order, odds: 21 / 36 }]);
  });

  test("below them it is not, whatever is in hand", () => {
    const table = meeting({ ana: { in: marsh, party: [knight], hand: [strike] } });
    table.ana.plans({ interaction: [{ do: "attack", seat: 1, percent: 59 }] });
    expect([table.waiting, table.ana.notes]).toMatchObject([
      { bo: "interaction" },
      [{ type: "planSkipped", odds: 21 / 36 }],
    ]);
  });
});

describe("Exploration", () => {
  const rewards = [{ do: "legend" }, { do: "recruit" }, { do: "draw" }, { do: "special" }];
  const decks = { character: [porter], legend: [titan], advantage: [gem] };
  const exploring = (ana, layout?) =>
    scene({ from: "exploration", ana, decks, dice: [1], until: "movement", ...layout });

  test("the first reward on offer is taken, in an area that was unseen when the plan was filed", () => {
    const table = scene({ from: "movement", decks: { ...decks, area: [grove], character: [scout] }, dice: [1] });
    table.ana.plans({ movement: [{ do: "seek" }], reward: rewards });
    table.bo.rests();
    expect(table.ana.party).toContain(scout);
  });

  test("a legend is paid for with the least useful advantage that the plan does not play", () => {
    const table = exploring({ in: grove, party: [monk, scout, squire], hand: [coin, strike] });
    table.ana.plans({ reward: rewards, reset: [play(coin)] });
    expect([table.ana.party.at(-1), table.discards.advantage]).toEqual([titan, [strike]]);
  });

  test("a full party draws", () => {
    const table = exploring({ in: grove, party: [monk, scout, squire, knight] });
    table.ana.plans({ reward: rewards });
    expect(table.ana.hand).toEqual([gem]);
  });

  const shrine = area("shrine", { kinds: ["ruin"], rewards: { mission: true, special: [{ do: "reclaim" }] } });

  test("a mission below its odds gives way, and what the EX reward asks is judged", () => {
    const table = exploring({ in: shrine, missions: [hunt] }, { discards: { advantage: [coin, strike] } });
    table.ana.plans({ reward: [{ do: "attempt", card: hunt, percent: 60 }, ...rewards] });
    expect([table.told("attempted"), table.ana.hand]).toEqual([[], [strike]]);
  });

  test("a mission is attempted, its price is paid, and the final mission is revealed only if the plan says so", () => {
    const toll = mission("toll", { steps: [inRuins({ do: "pay", count: 1 })] });
    const outcome = (reveal) => {
      const table = exploring({ in: crypt, missions: [toll], hand: [strike, coin] }, { areas: [tower] });
      table.ana.plans({ reward: [{ do: "attempt", card: toll, percent: 100 }], ...(reveal && { reveal }) });
      return [table.ana.hand, table.open.finalMission !== null, table.ana.asked];
    };
    expect(outcome([{ do: "reveal" }])).toEqual([[strike], true, "reset"]);
    expect(outcome([])).toEqual([[strike], false, "reset"]);
    expect(outcome(null)).toEqual([[strike], false, "reveal"]);
  });

  const charm = instant("charm", "interruption", [speed(1)]);

  test("the die is rolled for a planner with nothing worth playing first", () => {
    const table = exploring({ in: grove, hand: [charm] });
    expect(table.ana.asked).toBe("explore");
    table.ana.plans({ reward: rewards });
    expect([table.ana.party.at(-1), table.ana.hand]).toEqual([porter, [charm]]);
  });

  test("but not past a card that they always want to be asked about", () => {
    const table = exploring({ in: grove, hand: [charm] }, { dice: [] });
    table.ana.plans({ reward: rewards }, { stances: { [charm]: "always" } });
    expect(table.ana.asked).toBe("explore");
  });
});

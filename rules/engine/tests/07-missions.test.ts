import { expect, test } from "vitest";
import {
  answer,
  area,
  breeze,
  coin,
  combat,
  crypt,
  ESCAPE,
  EXPEL,
  errand,
  foe,
  gem,
  heath,
  inRuins,
  instant,
  LOSE_TURN,
  MOVE,
  mission,
  monk,
  on,
  scene,
  scout,
  speed,
  strike,
  tower,
  wolf,
} from "../../testing";

/** Ana, in the crypt, has rolled no encounters and holds this mission. `dice` follow her roll. */
function questing(quest, { ana, dice = [], ...layout } = {}) {
  const holder = { in: crypt, missions: ana?.begun ? [] : [quest], ...ana };
  return scene({ turn: "exploration", ana: holder, dice: [1, ...dice], ...layout });
}

function trying(tasks, layout?) {
  const quest = mission("quest", { steps: [inRuins(...tasks)] });
  const table = questing(quest, layout);
  table.ana.tries(quest);
  return table;
}

const outcome = (table) => table.story("stepPassed", "missionCompleted", "attemptFailed");
const halfway = (card) => ({ begun: [{ card, passedAt: [crypt] }] });
const ALL_ROUND = { from: "exploration" };

test("R7.8 a player follows one of their own missions, in an area that it names", () => {
  const elsewhere = mission("elsewhere", { steps: [{ at: ["town"], tasks: [] }] });
  const table = questing(errand, { ana: { missions: [errand, elsewhere] }, bo: { missions: [mission("rival")] } });
  expect(table.ana.offered).toEqual([`attempt ${errand}`, "pass"]);
});

test("R7.8 the area must show the mission reward", () => {
  const rubble = area("rubble", { kinds: ["ruin"], rewards: { advantages: 1 } });
  expect(questing(errand, { ana: { in: rubble } }).ana.may("attempt")).toEqual([]);
});

test("R7.8 trying a mission shows it to everyone, and it can be tried again in a later round", () => {
  const climb = mission("climb", { steps: [inRuins({ do: "check", over: 8 })] });
  const table = questing(climb, { ...ALL_ROUND, dice: [3, 1, 4] });
  table.ana.tries(climb);
  expect(table.open.parties[0]).toMatchObject({ secretMissionCount: 0, missions: [{ card: climb, completed: false }] });
  table.ana.movesTo(crypt);
  table.bo.rests();
  table.ana.tries(climb);
  expect([outcome(table), table.ana.asked]).toEqual([["attemptFailed", "missionCompleted"], "reveal"]);
});

test("R7.8 one step is tried per reward, each where it says", () => {
  const relay = mission("relay", { steps: [inRuins(), { at: ["town"], tasks: [] }] });
  const table = questing(relay);
  table.ana.tries(relay);
  expect([table.ana.open.missions, table.waiting]).toEqual([[{ card: relay, stepsDone: 1, completed: false }], {}]);
  expect(questing(relay, { ana: halfway(relay) }).waiting).toEqual({});
  const hall = area("hall", { kinds: ["town"], rewards: { mission: true } });
  expect(questing(relay, { ana: { ...halfway(relay), in: hall } }).ana.may("attempt")).toEqual([relay]);
});

test.each([
  [false, 0],
  [true, 1],
])("R7.8 a failed step erases progress unless the card says otherwise (%s)", (keepsProgress, stepsDone) => {
  const siege = mission("siege", { keepsProgress, steps: [inRuins(), inRuins(foe(3))] });
  const { ana } = questing(siege, { ana: halfway(siege), dice: [1, 2] });
  ana.tries(siege);
  expect(ana.open.missions).toEqual([{ card: siege, stepsDone, completed: false }]);
});

test("R7.8 its foe counts as a creature: the party wins a tie, and losing expels it and can kill", () => {
  expect(trying([foe(3)], { dice: [2, 2] }).ana.asked).toBe("reveal");
  const table = trying([foe(3)], { ana: { party: [scout, monk] }, dice: [1, 6] });
  table.ana.picks(monk);
  expect([outcome(table), table.ana.area, table.ana.party]).toEqual([["attemptFailed"], null, [scout]]);
});

test("R7.9 a completed mission gives its bonus, once, for the rest of the game", () => {
  const bonus = { passives: [{ stat: "combat", amount: 2 }], abilities: [{ timing: "movement", effects: [speed(1)] }] };
  const trial = mission("trial", { bonus });
  const table = questing(trial, { ...ALL_ROUND, dice: [1] });
  expect(table.ana.combat).toBe(3);
  table.ana.does(`attempt ${trial}`, "pass", "pass", `use ${trial}`, `move ${crypt}`);
  table.bo.rests();
  table.ana.does("pass", "explore");
  expect([table.ana.combat, table.ana.speed, table.ana.may("attempt")]).toEqual([5, 6, []]);
});

test("R7.9 a mission that is only begun gives no bonus", () => {
  const trial = mission("trial", {
    steps: [inRuins(), inRuins()],
    bonus: { passives: [{ stat: "combat", amount: 2 }] },
  });
  expect(questing(trial, { ana: halfway(trial) }).ana.combat).toBe(3);
});

test("a step needs each of its tasks, in order, and stops at the first that fails", () => {
  const tasks = [{ do: "check", over: 6 }, foe(3)];
  const failed = trying(tasks, { dice: [1] });
  expect([outcome(failed), failed.ana.area]).toEqual([["attemptFailed"], crypt]);
  expect(outcome(trying(tasks, { dice: [2, 1, 2] }))).toEqual(["attemptFailed"]);
  expect(trying(tasks, { dice: [2, 2, 1] }).ana.asked).toBe("reveal");
});

test("a pay task discards advantages of the player's choice", () => {
  const table = trying([{ do: "pay", count: 2 }], { ana: { hand: [coin, gem, coin] } });
  table.ana.discards(coin, coin);
  expect([table.ana.hand, table.ana.asked]).toEqual([[gem], "reveal"]);
});

test("a step that cannot be paid for is not offered", () => {
  const toll = mission("toll", { steps: [inRuins({ do: "pay", count: 2 })] });
  expect(questing(toll, { ana: { hand: [coin] } }).waiting).toEqual({});
});

test("a pay task fails, and takes nothing, if the cards were spent on the way", () => {
  const table = trying([foe(3), { do: "pay", count: 2 }], { ana: { hand: [coin, strike] }, dice: [1, 1] });
  table.ana.plays(strike);
  expect([outcome(table), table.ana.hand]).toEqual([["attemptFailed"], [coin]]);
});

test("an encounters task is passed by still being there afterwards", () => {
  const facing = (dice) => trying([{ do: "encounters", count: 2 }], { decks: { encounter: [breeze, wolf] }, dice });
  expect(facing([1, 1]).ana.asked).toBe("reveal");
  expect(outcome(facing([1, 2]))).toEqual(["attemptFailed"]);
});

test("escaping a mission's foe fails the step, and the party stays", () => {
  const flee = instant("flee", "combat", [ESCAPE]);
  const table = trying([foe(9)], { ana: { hand: [flee] } });
  table.ana.plays(flee);
  expect([outcome(table), table.ana.area]).toEqual([["attemptFailed"], crypt]);
});

test.each([EXPEL, MOVE, LOSE_TURN])("an attempt fails before its first task on $do", (effect) => {
  const spoil = answer("spoil", "attempt", [on("them", effect)]);
  const table = trying([foe(0)], { areas: [tower], bo: { hand: [spoil] } });
  table.bo.plays(spoil);
  expect([outcome(table), table.waiting]).toEqual([["attemptFailed"], {}]);
});

test("a party that is expelled as its last die is rolled fails, whatever the die", () => {
  const shove = answer("shove", { on: "roll", of: "check" }, [on("them", EXPEL)]);
  const table = trying([{ do: "check", over: 0 }], { bo: { hand: [shove] }, dice: [6] });
  table.bo.plays(shove);
  expect(outcome(table)).toEqual(["attemptFailed"]);
});

test("a check that an interruption asks for is not the mission's", () => {
  const riddle = answer("riddle", "attempt", [on("them", { do: "check", over: 20, fail: [combat(-1)] })]);
  const table = trying([], { bo: { hand: [riddle] }, dice: [1] });
  table.bo.plays(riddle);
  expect([table.ana.combat, table.ana.asked]).toEqual([2, "reveal"]);
});

test.each([
  ["hold", 0],
  ["tour", 1],
  [undefined, 1],
])("leaving the area, on route %s, leaves %i steps done", (route, stepsDone) => {
  const quest = mission("quest", { route, steps: [inRuins(), inRuins()] });
  for (const action of ["rest", `move ${tower}`, "seek"]) {
    const layout = { areas: [tower], decks: { area: [heath] }, ana: { in: crypt, ...halfway(quest) } };
    const { ana } = scene({ turn: "movement", ...layout });
    ana.does(action);
    expect(ana.open.missions).toMatchObject([{ stepsDone }]);
  }
});

test("each step of a tour is in a different area", () => {
  const tour = mission("tour", { route: "tour", steps: [inRuins(), inRuins()] });
  expect(questing(tour, { ana: halfway(tour) }).waiting).toEqual({});
  expect(questing(tour, { ana: { ...halfway(tour), in: tower } }).ana.may("attempt")).toEqual([tour]);
});

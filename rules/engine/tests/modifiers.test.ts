import { expect, test } from "vitest";
import {
  area,
  cast,
  character,
  coin,
  combat,
  creature,
  crypt,
  duel,
  errand,
  faction,
  foe,
  gem,
  grove,
  heath,
  inRuins,
  instant,
  key,
  knight,
  MOVE,
  mage,
  market,
  marsh,
  meeting,
  mission,
  monk,
  organization,
  scene,
  scout,
  speed,
  strike,
  wolf,
} from "../../testing";

/** An organization that gives +10 Speed while the condition holds. */
const banner = (when) => organization("banner", { passives: [{ stat: "speed", amount: 10, when }] });
const isLifted = (player) => player.open.speed.shares.some(({ amount }) => amount === 10);
const chore = mission("chore");

test.each([
  [{ is: "inArea", kinds: ["town", "ruin"] }, { in: crypt }, { in: marsh }],
  [{ is: "inArea", kinds: ["wild"] }, { in: marsh }, {}],
  [{ is: "skilled", skill: "ki" }, { party: [monk], exhausted: [monk] }, { party: [mage] }],
  [{ is: "skilled", skill: "ki" }, { party: [monk] }, { party: [monk], nullified: [monk] }],
  [{ is: "partyAtMost", size: 2 }, { party: [monk, mage] }, { party: [monk, mage, scout] }],
  [{ is: "handAtMost", size: 1 }, { hand: [coin] }, { hand: [coin, gem] }],
  [{ is: "behind" }, {}, { completed: [errand] }],
])("the condition %j holds of %j and not of %j", (when, yes, no) => {
  const holds = (ana) =>
    isLifted(scene({ turn: "movement", ana: { ...ana, organization: banner(when) }, bo: { completed: [chore] } }).ana);
  expect([holds(yes), holds(no)]).toEqual([true, false]);
});

const ghoul = creature("ghoul", 3, { creatureKind: "undead" });
const hunt = mission("hunt", { steps: [inRuins(foe(3, "undead"))] });

function hunting(player, layout?) {
  const table = meeting([], { ana: { ...player, in: crypt, missions: [hunt] }, ...layout });
  table.ana.tries(hunt);
  return table;
}

/** Each leaves the player about to play a combat card, except `idle`. */
const SITUATIONS = {
  idle: (player) => scene({ turn: "movement", ana: player }).ana,
  beast: (player) => meeting([wolf], { ana: player }).ana,
  undead: (player) => meeting([ghoul], { ana: player }).ana,
  mission: (player) => hunting(player).ana,
  attacker: (player) => duel({ ana: player }).ana,
  defender: (player) => duel({ bo: player }).bo,
};

test.each([
  [{ is: "fightingCreature" }, ["beast", "undead", "mission"]],
  [{ is: "fightingCreature", kinds: ["undead"] }, ["undead", "mission"]],
  [{ is: "fightingParty" }, ["attacker", "defender"]],
  [{ is: "fightingParty", as: "attacker" }, ["attacker"]],
  [{ is: "fightingParty", as: "defender" }, ["defender"]],
  [{ is: "attempting" }, ["mission"]],
])("the condition %j holds in: %j", (when, expected) => {
  const holding = Object.keys(SITUATIONS).filter((name) => {
    const player = SITUATIONS[name]({ organization: banner(when), hand: [strike] });
    expect(player.asked).toBe(name === "idle" ? "movement" : "fight");
    return isLifted(player);
  });
  expect(holding).toEqual(expected);
});

test("a party that has left in mid-attempt is no longer attempting", () => {
  const leap = instant("leap", "combat", [MOVE]);
  const player = { organization: banner({ is: "attempting" }), hand: [leap, strike] };
  const { ana } = hunting(player, { guardians: { [heath]: wolf } });
  ana.plays(leap);
  expect([ana.area, ana.asked, isLifted(ana)]).toEqual([heath, "fight", false]);
});

test("a card with a condition is offered only while it holds", () => {
  const hunch = instant("hunch", "movement", [speed(1)], { when: { is: "inArea", kinds: ["town"] } });
  const playable = (where) => scene({ turn: "movement", ana: { in: where, hand: [hunch] } }).ana.may("play");
  expect([playable(market), playable(marsh)]).toEqual([[hunch], []]);
});

test.each([
  [7, 7],
  [{ each: 2, per: "character" }, 6],
  [{ each: -1, per: "completedMission" }, -1],
  [{ each: 1, per: "advantageInHand" }, 4],
  [{ each: 5, per: "areaLevel" }, 10],
  [{ each: 3, per: "skill", skill: "ki" }, 3],
])("the amount %j comes to %i, as a boost and as a passive", (amount, worth) => {
  const nun = character("nun", { skills: ["ki"] });
  const ana = {
    party: [monk, nun, knight],
    nullified: [nun],
    hand: [coin, coin, gem, key],
    completed: [errand],
    begun: [{ card: chore, passedAt: [] }],
    in: area("meadow", { level: 2 }),
  };
  expect(cast([combat(amount)], { ana }).ana.combat).toBe(6 + worth);
  const creed = faction("creed", { passives: [{ stat: "combat", amount }] });
  expect(scene({ turn: "reset", ana: { ...ana, faction: creed } }).ana.combat).toBe(6 + worth);
});

test("a boost's amount is fixed when it resolves, and a passive's follows the table", () => {
  const amount = { each: 1, per: "advantageInHand" };
  const creed = faction("creed", { passives: [{ stat: "speed", amount }] });
  const { ana } = cast([combat(amount)], { ana: { hand: [coin, gem], faction: creed } });
  ana.discards(coin);
  expect([ana.combat, ana.speed]).toEqual([5, 6]);
});

test("an area's passives reach every party in it, and no other", () => {
  const bog = area("bog", { passives: [{ stat: "combat", amount: -1 }] });
  const { ana, bo, cy } = scene({ turn: "movement", ana: { in: bog }, bo: { in: bog }, cy: { in: marsh } });
  expect([ana.combat, bo.combat, cy.combat]).toEqual([2, 2, 3]);
});

test("the draw stat adds to an area's reward and not to a card's draw, and a raised limit makes room", () => {
  const passives = ["draw", "handLimit"].map((stat) => ({ stat, amount: 2 }));
  const ana = { organization: organization("library", { passives }), hand: [key, key, key] };
  const decks = { advantage: Array(6).fill(coin) };
  const table = meeting([], { ana: { ...ana, in: grove }, decks });
  table.ana.does("draw");
  expect(table.ana.hand).toHaveLength(7);
  expect(cast([{ do: "draw", count: 1 }], { ana, decks }).ana.hand).toHaveLength(4);
});

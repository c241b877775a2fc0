import { describe, expect, test } from "vitest";
import {
  character,
  coin,
  combat,
  creature,
  crypt,
  duel,
  EXPEL,
  event,
  foe,
  gem,
  heath,
  inRuins,
  instant,
  key,
  map,
  marsh,
  meeting,
  mission,
  rope,
  scene,
  squire,
  trap,
} from "../../testing";
import { scriptsOf } from "../contents";
import { flattenEffects } from "../schema/effect";
import { SKILLS } from "../schema/terms";
import { defaultSet } from ".";

const isInterruption = ({ action }) => action?.timing === "interruption";
const adept = character("adept", { combat: 3, speed: 3, skills: [...SKILLS] });
const brute = character("brute", { combat: 40, skills: [...SKILLS] });
const giant = creature("giant", 99, { creatureKind: "undead" });
const decks = { advantage: [gem, key, map, rope] };

/** So that a completed mission brings no question about the final one. */
const REVEALED = { crisisRound: 9 };

/** A shipped card, ready for a scene. A scene has its own kinds of creature, so any that it names become "undead". */
function shipped(id) {
  const { id: _, kind, ...printed } = defaultSet.card(id);
  const fields = JSON.parse(JSON.stringify(printed), (name, value) => (name === "kinds" ? ["undead"] : value));
  const { effects } = scriptsOf(defaultSet.card(id)).find(isInterruption);
  const [card, holder] = {
    advantage: () => [instant(id, fields.timing, fields.effects, fields), (card) => ({ party: [adept], hand: [card] })],
    mission: () => [mission(id, { bonus: fields.bonus }), (card) => ({ party: [adept], completed: [card] })],
    character: () => [character(id, fields), (card) => ({ party: [card] })],
  }[kind === "legend" ? "character" : kind]();
  const all = (verb) => flattenEffects(effects).filter((effect) => effect.do === verb);
  return {
    card,
    fields,
    effects,
    holder: holder(card),
    amount: (verb) => all(verb)[0].amount,
    /** Plays it, and checks the advantages that it draws on top of its main effect. */
    play(player, ...details) {
      if (kind === "advantage") player.plays(card, ...details);
      else player.uses(card, ...details);
      const drawn = player.saw("drew").flatMap(({ cards }) => cards ?? []);
      expect(drawn).toEqual(decks.advantage.slice(0, all("draw")[0]?.count ?? 0));
    },
  };
}

const diceOf = (table) => table.told("fightDecided")[0].scores.map(({ die }) => die);
const attacked = ({ holder }, layout?) => duel({ bo: holder, decks, ...layout });

/** The brute attacks, and wins by enough to kill the defender's only character (R9.4). */
const slaying = (layout) =>
  duel({ ana: { party: [brute] }, dice: [6, 1], decks: { ...decks, character: [squire] }, ...layout });

function trying(tasks, { ana, ...layout }) {
  const quest = mission("quest", { steps: [inRuins(...tasks)] });
  const table = scene({
    turn: "exploration",
    ana: { in: crypt, missions: [quest], ...ana },
    decks,
    ...REVEALED,
    ...layout,
  });
  table.ana.tries(quest);
  return table;
}

function rerollsACheck(it) {
  const leap = event("leap", [{ do: "check", over: 9 }]);
  const table = meeting([leap], { ana: it.holder, decks, dice: [1, 6], ...REVEALED });
  it.play(table.ana);
  expect(table.told("checked")).toMatchObject([{ score: { die: 6 } }]);
}

function rerollsItsFightDie(it) {
  const table = attacked(it, { dice: [3, 1, 4] });
  it.play(table.bo);
  expect(diceOf(table)).toEqual([3, 4]);
}

function escapesACreature(it) {
  const table = meeting([giant], { ana: it.holder, decks });
  it.play(table.ana);
  expect(table.story("escaped", "fightDecided")).toEqual(["escaped"]);
  expect(table.ana.area).toBe(marsh);
}

function ignoresOtherCreatures({ holder }) {
  const table = meeting([creature("mouse", 0)], { ana: holder, dice: [6, 1] });
  expect(table.told("fightDecided")).toMatchObject([{ result: "won" }]);
}

function escapesAnAttack(it) {
  const table = attacked(it);
  it.play(table.bo);
  expect(table.story("escaped", "fightDecided")).toEqual(["escaped"]);
  expect(table.bo.area).toBe(marsh);
}

function rescuesItsCharacter(it) {
  const table = slaying({ bo: it.holder });
  it.play(table.bo);
  if (table.ana.asked === "steal") table.ana.passes();
  expect(table.told("rescued")).toMatchObject([{ card: it.holder.party[0] }]);
  expect(table.bo.party).toEqual(it.holder.party);
}

function cancelsARivalsCard(it) {
  const spell = instant("spell", "reset", [combat(5)], { type: it.fields.answers[0].types[0] });
  const table = scene({ turn: "reset", ana: { party: [brute], hand: [spell] }, bo: it.holder, decks });
  table.ana.plays(spell);
  it.play(table.bo);
  expect(table.told("cancelled")).toMatchObject([{ card: spell }]);
  expect(table.ana.combat).toBe(40);
}

function rerollsTheOpposingDie(it) {
  const table = attacked(it, { dice: [6, 3, 2] });
  it.play(table.bo);
  expect(diceOf(table)).toEqual([2, 3]);
}

function movesAwayFromAnAttack(it) {
  const table = attacked(it, { areas: [marsh, heath] });
  it.play(table.bo, heath);
  expect(table.bo.area).toBe(heath);
  expect(table.told("fightDecided")).toEqual([]);
}

function rerollsToExplore(it) {
  const table = meeting([giant], { ana: it.holder, decks, dice: [1] });
  it.play(table.ana);
  expect(table.told("explored")).toMatchObject([{ die: 1, result: 0 }]);
  expect(table.told("met")).toEqual([]);
}

function cancelsAnEvent(it) {
  const landslide = event("landslide", [EXPEL]);
  const table = meeting([landslide], { ana: it.holder, decks });
  it.play(table.ana);
  expect(table.told("cancelled")).toMatchObject([{ card: landslide }]);
  expect(table.ana.area).toBe(marsh);
}

function cancelsATrap(it) {
  const pit = trap("pit", [EXPEL]);
  const table = scene({ from: "movement", until: "interaction", ana: it.holder, traps: [[pit, marsh, "bo"]], decks });
  table.ana.movesTo(marsh);
  table.bo.rests();
  it.play(table.ana);
  expect(table.told("cancelled")).toMatchObject([{ card: pit }]);
  expect(table.ana.area).toBe(marsh);
}

function weakensAMissionsFoe(it) {
  const table = trying([foe(20)], { ana: { ...it.holder, party: [brute] }, dice: [1, 3, 3] });
  it.play(table.ana);
  expect(table.told("fightDecided")[0].scores[1].value).toBe(20 + it.amount("foe"));
}

function speedsAMissionsCheck(it) {
  const table = trying([{ do: "check", over: 20 }], { ana: it.holder, dice: [1, 3] });
  it.play(table.ana);
  expect(table.told("checked")).toMatchObject([{ score: { value: 3 + it.amount("boost") } }]);
}

function robsARivalOnAMission(it) {
  const table = trying([{ do: "check", over: 20 }], { ana: { hand: [coin] }, bo: it.holder, dice: [1, 3] });
  it.play(table.bo);
  expect(table.ana.hand).toEqual([]);
  expect(table.bo.hand).toContain(coin);
}

function weakensTheAttacker(it) {
  const table = attacked(it, {
    ana: { party: [brute] },
    bo: { ...it.holder, party: [character("wall", { combat: 40, skills: [...SKILLS] })] },
    dice: [3, 3],
  });
  it.play(table.bo);
  expect(table.told("fightDecided")[0].scores[0].value).toBe(40 + it.amount("boost"));
}

function profitsFromARivalsDeath(it) {
  const table = slaying({ cy: it.holder });
  it.play(table.cy);
  expect(table.cy.hand).toContain(gem);
  expect(table.bo.party).toEqual([squire]);
}

function givesEachBranchOnItsOwnTurn(it) {
  const [{ branches }] = it.effects;
  const outcomes = branches.map((branch) => {
    const table = scene({ turn: "reset", ana: { ...it.holder, exhausted: [adept] } });
    it.play(table.ana);
    table.ana.chooses(branch);
    return [table.ana.combat, table.ana.speed, table.ana.exhausted];
  });
  expect(outcomes).toEqual([
    [3 + branches[0][0].amount, 3, [adept]],
    [3, 3 + branches[1][0].amount, [adept]],
    [3, 3, []],
  ]);
}

function answersARivalsMoment(it) {
  const [boost] = it.effects[0].branches;
  const drill = instant("drill", "reset", [combat(1)]);
  const table = scene({ turn: "reset", ana: { hand: [drill] }, bo: it.holder });
  table.ana.plays(drill);
  it.play(table.bo);
  table.bo.chooses(boost);
  expect(table.bo.combat).toBe(3 + boost[0].amount);
}

const SCENARIOS = {
  "rope-dancer": [rerollsACheck],
  stowaway: [escapesACreature, ignoresOtherCreatures],
  "ships-surgeon": [rescuesItsCharacter],
  "catch-a-star": [rerollsACheck],
  "dead-calm": [cancelsARivalsCard],
  "second-wind": [rerollsItsFightDie, rerollsACheck],
  "greased-deck": [rerollsTheOpposingDie],
  "over-the-side": [escapesACreature, escapesAnAttack],
  "safety-line": [rescuesItsCharacter],
  "zip-line": [movesAwayFromAnAttack],
  "dowsing-rod": [rerollsToExplore],
  canary: [cancelsAnEvent, cancelsATrap],
  "deep-breath": [weakensAMissionsFoe, speedsAMissionsCheck],
  "side-bet": [robsARivalOnAMission],
  "turn-the-tables": [weakensTheAttacker],
  "last-will": [profitsFromARivalsDeath],
  "stray-breeze": [givesEachBranchOnItsOwnTurn, answersARivalsMoment],
};

describe.each(Object.entries(SCENARIOS))("%s", (id, scenarios) => {
  for (const scenario of scenarios) {
    test(
      scenario.name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
      () => scenario(shipped(id)),
    );
  }
});

test("every interruption of the shipped set has a scenario", () => {
  const interruptions = defaultSet.cards.flatMap((card) =>
    scriptsOf(card)
      .filter(isInterruption)
      .map(() => card.id),
  );
  expect(Object.keys(SCENARIOS).sort()).toEqual(interruptions.sort());
});

import { expect, test } from "vitest";
import {
  answer,
  area,
  CANCEL,
  cast,
  coin,
  combat,
  creature,
  crypt,
  duel,
  errand,
  finalMission,
  foe,
  gem,
  grove,
  heath,
  inRuins,
  instant,
  knight,
  LOSE_TURN,
  mage,
  market,
  marsh,
  mission,
  monk,
  on,
  scene,
  scout,
  strike,
  tower,
  wolf,
} from "../../testing";

const doom = finalMission("doom", { steps: [inRuins(foe(3))], crisis: 2, crisisTasks: [foe(6)] });
const veteran = { completed: [errand] };
const anyTime = instant("any-time", "interruption", [combat(1)]);
const chore = mission("chore");

function ending(layout) {
  return scene({ final: doom, areas: [crypt], ...layout });
}

test.each(["reset", "movement", "interaction", "exploration"])(
  "R8.1 a player with a completed mission may reveal the final mission on their %s turn, for free",
  (turn) => {
    const table = ending({ turn, ana: { ...veteran, in: marsh, hand: [anyTime] }, bo: { in: marsh } });
    const { offered } = table.ana;
    table.ana.does("reveal");
    expect([table.open.finalMission, table.ana.offered]).toEqual([doom, offered.filter((each) => each !== "reveal")]);
  },
);

test("R8.1 also when choosing a reward, a pick-up or for a card", () => {
  const rewarded = ending({ turn: "exploration", ana: { ...veteran, in: grove }, dice: [1] });
  rewarded.ana.does("explore", "reveal");
  expect([rewarded.open.finalMission, rewarded.ana.asked]).toEqual([doom, "reward"]);

  const hiring = ending({ from: "reset", ana: veteran, bo: { party: [scout, monk, mage] } });
  hiring.ana.passes();
  hiring.bo.does(`discard ${monk}`, "pass");
  hiring.ana.does("reveal");
  expect(hiring.ana.may("pickCard")).toEqual([monk]);

  const { ana } = cast([{ do: "discard", count: 1 }], { areas: [crypt], ana: { ...veteran, hand: [coin, gem] } });
  ana.does("reveal", `discard ${gem}`);
  expect(ana.hand).toEqual([coin]);
});

test("R8.1 not without a completed mission of one's own", () => {
  const table = ending({ turn: "movement", ana: { begun: [{ card: chore, passedAt: [] }] }, bo: veteran });
  expect(table.ana.may("reveal")).toEqual([]);
});

test("R8.1 not in a fight, at a moment or on another's turn", () => {
  const brace = answer("brace", "attack", [combat(1)]);
  const { ana } = duel({ ana: { ...veteran, hand: [brace, strike] }, bo: { hand: [coin] }, dice: [2, 1] });
  for (const kind of ["moment", "fight", "steal"]) {
    expect([ana.asked, ana.may("reveal")]).toEqual([kind, []]);
    ana.passes();
  }
  const { bo } = cast([on("rivals", { do: "discard", count: 1 })], { bo: { ...veteran, hand: [coin, gem] } });
  expect(bo.may("reveal")).toEqual([]);
});

test.each([
  ["reveal", doom],
  ["pass", null],
])("R8.1 it is offered straight after completing a mission: %s", (choice, shown) => {
  const table = ending({ turn: "exploration", ana: { in: crypt, missions: [errand] }, dice: [1] });
  table.ana.does(`attempt ${errand}`, choice);
  expect([table.open.finalMission, table.waiting]).toEqual([shown, {}]);
});

test("R8.1 revealing cannot be answered", () => {
  const table = ending({ turn: "movement", ana: veteran, bo: { hand: [instant("veto", "interruption", [CANCEL])] } });
  table.ana.does("reveal");
  expect(table.waiting).toEqual({ ana: "movement" });
});

test.each([
  [19, null, null],
  [20, doom, 22],
])("R8.1 if still hidden when round 20 ends, it reveals itself: round %i", (round, shown, crisisRound) => {
  const { open } = ending({ from: "exploration", round });
  expect([open.round, open.finalMission, open.crisisRound]).toEqual([round + 1, shown, crisisRound]);
});

test("R8.1 round 20 does not put off a Crisis that is already set", () => {
  expect(ending({ from: "exploration", round: 20, crisisRound: 21 }).open.crisisRound).toBe(21);
});

test("R8.2 it is common to all, and only players with a completed mission may try it", () => {
  const table = ending({
    from: "exploration",
    crisisRound: 3,
    ana: { in: crypt, missions: [chore] },
    bo: { in: crypt, ...veteran },
    dice: [1, 1],
  });
  expect(table.ana.may("attempt")).toEqual([chore]);
  table.ana.passes();
  expect(table.bo.may("attempt")).toEqual([doom]);
});

test("R8.2 it is not tried while hidden, or in an area that it does not name", () => {
  const { ana } = ending({ turn: "exploration", ana: { in: crypt, ...veteran }, dice: [1] });
  ana.does("explore");
  expect(ana.may("attempt")).toEqual([]);
  ana.does("reveal");
  expect(ana.may("attempt")).toEqual([doom]);
  const hall = area("hall", { kinds: ["town"], rewards: { mission: true } });
  expect(ending({ turn: "exploration", crisisRound: 3, ana: { in: hall, ...veteran }, dice: [1] }).waiting).toEqual({});
});

const FOUR = [marsh, heath, grove, market];

function revealing(layout) {
  const table = ending({ turn: "movement", ana: veteran, areas: FOUR, ...layout });
  table.ana.does("reveal");
  return table;
}

test("R8.2 revealing brings in an area for it, with a guardian; that is no seek and discards nothing", () => {
  const rubble = area("rubble", { kinds: ["ruin"] });
  const table = revealing({ decks: { area: [rubble, crypt], encounter: [wolf] }, discards: { area: [tower] } });
  expect([table.areas, table.guardianOf(crypt)]).toMatchObject([[...FOUR, crypt], { card: wolf, faceUp: false }]);
  expect([table.ana.area, table.state.decks.area, table.ana.may("seek")]).toEqual([null, [rubble], ["seek", tower]]);
});

test("R8.2 the area is a random one", () => {
  const brought = Array.from({ length: 10 }, (_, seed) => revealing({ seed, decks: { area: [crypt, tower] } }));
  expect(new Set(brought.map(({ areas }) => areas.at(-1)))).toEqual(new Set([crypt, tower]));
});

test("R8.2 it comes from the discards if the deck has none, and not at all if one is in play", () => {
  const table = revealing({ discards: { area: [tower] } });
  expect([table.areas.at(-1), table.discards.area]).toEqual([tower, []]);
  expect(revealing({ areas: [crypt], decks: { area: [tower] } }).areas).toEqual([crypt]);
});

test.each([
  ["the last area for it cannot be discarded", 3, [crypt, market], area("dunes"), [market]],
  ["one of two can", 3, [crypt, tower], area("dunes"), [crypt, tower]],
  ["so can the old one, when the new one fits", 3, [crypt, market], tower, [crypt, market]],
  ["any can while it is hidden", null, [crypt, market], area("dunes"), [crypt, market]],
])("R8.2 %s", (_, crisisRound, areas, found, discardable) => {
  const table = ending({ turn: "movement", crisisRound, areas: [marsh, heath, ...areas], decks: { area: [found] } });
  table.ana.does("seek");
  expect(table.ana.may("pickArea")).toEqual([marsh, heath, ...discardable]);
});

test("R8.2 revealing in mid-seek protects its last area at once, and the seek goes on", () => {
  const table = ending({
    turn: "movement",
    ana: veteran,
    areas: [marsh, heath, grove, crypt],
    decks: { area: [market] },
  });
  table.ana.does("seek", "reveal");
  expect(table.ana.offered).toEqual([marsh, heath, grove].map((old) => `pickArea ${old}`));
  table.ana.picks(marsh);
  expect(table.ana.area).toBe(market);
});

test("R8.2 an area brought in in mid-seek costs no second discard", () => {
  const dunes = area("dunes");
  const table = ending({ turn: "movement", ana: veteran, areas: FOUR, decks: { area: [dunes, crypt] } });
  table.ana.does("seek", "reveal", `pickArea ${marsh}`);
  expect([table.areas, table.waiting]).toEqual([[heath, grove, market, dunes, crypt], {}]);
});

test("R8.3 the first player to complete it wins at once", () => {
  const rival = { in: crypt, completed: [chore] };
  const ana = { in: crypt, ...veteran };
  const table = ending({ from: "exploration", crisisRound: 3, ana, bo: rival, dice: [1, 1, 2, 1, 1, 1] });
  table.ana.tries(doom);
  expect(table.open.winner).toBeNull();
  table.bo.tries(doom);
  expect([table.open.phase, table.open.winner, table.waiting]).toEqual(["over", 1, {}]);
});

test("R8.4 revealed in round r with Crisis n, the Crisis follows the Exploration of round r+n", () => {
  const table = revealing({ from: "movement", round: 4, areas: [crypt], dice: [1, 1] });
  for (const round of [4, 5, 6]) {
    expect(table.open).toMatchObject({ round, phase: "movement", crisisRound: 6 });
    table.ana.rests();
    table.bo.rests();
  }
  expect(table.told("phaseBegan").slice(-2)).toMatchObject([{ phase: "exploration" }, { phase: "crisis" }]);
});

const crisis = (layout) => ending({ from: "exploration", crisisRound: 1, ...layout });

test("R8.5 each player with a completed mission tries the Crisis version once, in turn order, or all lose", () => {
  const table = crisis({ order: ["cy", "bo", "ana"], ana: veteran, cy: { completed: [chore] }, dice: [3, 1, 3, 1] });
  expect(table.told("attempted").map(({ seat }) => seat)).toEqual([2, 0]);
  expect([table.open.phase, table.open.winner]).toEqual(["over", null]);
});

test("R8.5 with no completed mission at the table, everybody loses", () => {
  expect(crisis({}).told("gameEnded")).toEqual([{ type: "gameEnded", winner: null }]);
});

test("R8.5 the first to succeed wins, wherever the party is", () => {
  expect(crisis({ ana: veteran, bo: { completed: [chore] }, dice: [4, 1] }).open.winner).toBe(0);
});

test("R8.5 a seat that has resigned is passed over", () => {
  const table = crisis({ ana: veteran, bo: { completed: [chore] }, resigned: ["ana"], dice: [4, 1] });
  expect([table.told("attempted").map(({ seat }) => seat), table.open.winner]).toEqual([[1], 1]);
});

test("R8.5 a seat that resigns in mid-attempt fails it, whatever the dice", () => {
  const table = crisis({ ana: { ...veteran, hand: [instant("shove", "combat", [combat(1)])] }, dice: [6, 1] });
  table.state.resigned = [0];
  table.ana.passes();
  expect([table.told("fightDecided")[0].result, table.open.phase, table.open.winner]).toEqual(["won", "over", null]);
});

test("R8.5 the party tries as it stands, but its lost turn and its area's text are ignored", () => {
  const forge = area("forge", { passives: [{ stat: "combat", amount: 5 }] });
  const blast = instant("blast", "combat", [combat(9)], { type: "magic" });
  const party = { party: [knight, mage, monk], exhausted: [mage], nullified: [monk], hand: [blast] };
  const table = crisis({ ana: { ...veteran, ...party, in: forge, lostTurn: true }, dice: [2, 1] });
  expect([table.told("fightDecided")[0].scores[0].value, table.open.winner]).toEqual([5, 0]);
});

test("R8.5 the level counts as 3", () => {
  const gauntlet = finalMission("gauntlet", { crisisTasks: [{ do: "encounters", count: 1 }] });
  const decks = { encounter: [creature("wyrm", 4, { level: 3 })] };
  for (const where of [area("lawn", { level: 1 }), undefined]) {
    const table = crisis({ final: gauntlet, ana: { ...veteran, in: where, lostTurn: true }, decks, dice: [1, 1] });
    expect([table.told("fightDecided").length, table.open.winner]).toEqual([1, null]);
  }
});

test.each([
  ["a stronger foe stops the attempt", { do: "foe", amount: 1 }, null],
  ["a lost turn does not", on("them", LOSE_TURN), 0],
])("R8.5 everyone may interrupt: %s", (_, effect, winner) => {
  const spoil = answer("spoil", "attempt", [effect]);
  const table = crisis({ ana: veteran, bo: { hand: [spoil] }, dice: [4, 1] });
  table.bo.plays(spoil);
  expect([table.open.phase, table.open.winner]).toEqual(["over", winner]);
});

test.each([
  [{}, 11, 3],
  [{ cy: {}, di: {} }, 13, 7],
])("R8.5 a task's number can rise with each rival", (rivals, combat, over) => {
  const crisisTasks = [
    { do: "check", over: 1, perRival: 2 },
    { do: "fight", combat: 10, kind: "beast", perRival: 1 },
  ];
  const table = crisis({ final: finalMission("swarm", { crisisTasks }), ana: veteran, ...rivals, dice: [6, 1, 1] });
  expect([table.told("checked")[0].over, table.told("foeAppeared")[0].combat]).toEqual([over, combat]);
});

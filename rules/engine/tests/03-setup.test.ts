import { expect, test } from "vitest";
import { loadCardSet, parseCardSet } from "../../cards/parse";
import { newGame, SPARES, setWith, titan } from "../../testing";

const secretsOf = (player) => player.view.table.secrets[player.seat];

function choose(player) {
  const { hand, candidates } = secretsOf(player);
  const [kept, spare] = candidates.toSorted();
  const [givenUp, ...left] = hand;
  player.picks(kept, givenUp);
  return { kept, spare, givenUp, left };
}

function setUp(players = 2, seed = 0) {
  const table = newGame({ players, seed, dice: [6, 5, 4, 3, 2].slice(0, players) });
  return { table, chosen: Object.keys(table.waiting).map((name) => choose(table[name])) };
}

test("R3.1 each player draws 2 secret missions, 4 advantages and 2 characters", () => {
  const { ana, bo, cy } = newGame({ players: 3 });
  const dealt = [ana, bo, cy].map(secretsOf).map(({ missions, hand, candidates }) => [missions, hand, candidates]);
  for (const cards of dealt) expect(cards.map(({ length }) => length)).toEqual([2, 4, 2]);
  expect(new Set(dealt.flat(2)).size).toBe(24);
  expect(ana.may("pickCard")).toEqual(secretsOf(ana).candidates);
});

test("R3.1 each must give up 1 advantage and 1 character, which go back into their decks", () => {
  const { table, chosen } = setUp();
  const { kept, spare, givenUp, left } = chosen[0];
  expect([table.ana.party, table.ana.hand]).toEqual([[kept], left]);
  expect(table.state.decks.character).toContain(spare);
  expect(table.state.decks.advantage).toContain(givenUp);
  expect(Object.values(table.discards).flat()).toEqual([]);
});

test("R3.1 what was given up is shuffled in", () => {
  const places = Array.from({ length: 6 }, (_, seed) => {
    const { table, chosen } = setUp(2, seed);
    const { character, advantage } = table.state.decks;
    return [character.indexOf(chosen[0].spare), advantage.indexOf(chosen[0].givenUp)];
  });
  expect(new Set(places.map(([character]) => character)).size).toBeGreaterThan(2);
  expect(new Set(places.map(([, advantage]) => advantage)).size).toBeGreaterThan(2);
});

test("R3.1 all choose at once, unseen, and nobody can decline", () => {
  const table = newGame({ players: 3 });
  expect(table.waiting).toEqual({ ana: "keepCharacter", bo: "keepCharacter", cy: "keepCharacter" });
  expect(table.ana.offered).not.toContain("pass");
  const { table: before, prompt } = table.ana.view;
  choose(table.cy);
  expect(table.ana.view).toMatchObject({ table: before, prompt });
  expect(Object.keys(table.waiting)).toEqual(["ana", "bo"]);
});

test.each([2, 3, 5])("R3.2 %i players start with as many areas, each under a face-down guardian", (players) => {
  const { table } = setUp(players);
  expect(table.open.areas.map(({ guardian }) => guardian.card)).toEqual(Array(players).fill(null));
  expect(table.open.deckSizes).toMatchObject({ area: 11 - players, encounter: 11 - players });
});

test("R3.3 parties start in no area, and one final mission is drawn and seen by nobody", () => {
  const { table } = setUp();
  expect([table.ana.area, table.bo.area, table.open.round, table.open.deckSizes.final]).toEqual([null, null, 1, 1]);
  for (const player of [table.ana, table.bo]) {
    expect(JSON.stringify([player.view, player.saw()])).not.toContain("spare-final");
  }
});

test("R3.3 any final mission can be the one", () => {
  const games = Array.from({ length: 10 }, (_, seed) => newGame({ seed }));
  for (const game of games) expect(game.ana.asked).toBe("keepCharacter");
  expect(new Set(games.map(({ state }) => state.final))).toEqual(new Set(SPARES.finals));
});

const NEEDS = { missions: 6, advantages: 12, characters: 12, areas: 7, encounters: 7, finals: 1 };

function setOf(sizes, ...more) {
  return setWith([more, Object.entries(sizes).map(([list, size]) => SPARES[list].slice(0, size))]);
}

test("R3.4 three players need 6 missions, 12 advantages, 12 characters, 7 areas, 7 encounters and a final", () => {
  expect(loadCardSet(setOf(NEEDS)).maxPlayers).toBe(3);
});

test.each(["missions", "advantages", "characters", "areas", "encounters"])(
  "R3.4 one fewer of the %s is too few, whatever legends there are",
  (list) => {
    expect(loadCardSet(setOf({ ...NEEDS, [list]: NEEDS[list] - 1 }, titan)).maxPlayers).toBe(2);
  },
);

test("R3.4 a set with no final mission is refused", () => {
  expect(parseCardSet(setOf({ ...NEEDS, finals: 0 })).ok).toBe(false);
});

test.each([
  ["of its kind", { kinds: ["wild"] }],
  ["that shows the mission reward", { rewards: {} }],
])("R3.4 every mission needs an area %s", (_, change) => {
  const set = setOf(NEEDS);
  set.areas = set.areas.map((card) => ({ ...card, ...change }));
  expect(parseCardSet(set).problems).toContainEqual(
    expect.objectContaining({ card: SPARES.missions[0], field: "steps.0.at" }),
  );
});

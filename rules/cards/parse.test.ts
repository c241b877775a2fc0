import { expect, test } from "vitest";
import {
  answer,
  area,
  CANCEL,
  character,
  combat,
  creature,
  ESCAPE,
  EXPEL,
  event,
  faction,
  finalMission,
  foe,
  inRuins,
  instant,
  mission,
  on,
  SPARES,
  setWith,
  squire,
  trap,
} from "../testing";
import { describeProblem, loadCardSet, parseCardSet } from "./parse";

const problemsOf = (input) => parseCardSet(input).problems ?? [];
const doing = (effect, fields?) => instant("bad", "reset", [effect], fields);
const ability = (fields) => ({ abilities: [{ timing: "reset", effects: [combat(1)], ...fields }] });
const rolling = (...faces) => doing({ do: "roll", results: faces.map((upTo) => ({ upTo, effects: [] })) });
const inSwamp = { is: "inArea", kinds: ["swamp"] };
const inTown = { at: ["town"], tasks: [] };

test("a good set is accepted, with its defaults filled in and its copies counted", () => {
  const dart = instant("dart", "combat", [combat(1)], { copies: 3 });
  const set = loadCardSet(setWith([SPARES, squire, dart]));
  expect(set.character(squire)).toMatchObject({ skills: [], passives: [], abilities: [] });
  expect(set.decks.advantage.filter((card) => card === dart)).toHaveLength(3);
});

/** What is wrong, the card, the field that is named, a part of the message, and the id if it is not the card's own. */
const BAD_CARDS = [
  ["a wrong type", character("bad", { combat: "3" }), "combat", "number"],
  ["a missing field", character("bad", { speed: undefined }), "speed", "number"],
  ["a number out of range", area("bad", { level: 4 }), "level", "3"],
  ["a misspelt field", character("bad", { sped: 1 }), "", "sped"],
  ["a malformed id", character("Bad Id"), "id", "lower-case"],
  ["no name", character("bad", { name: {} }), "name", "at least one language"],
  ["a blank name", character("bad", { name: { en: " " } }), "name.en", "1"],
  ["a short table", area("bad", { table: [0] }), "table", "6"],
  ["an unknown verb", doing({ do: "explode" }), "effects.0.do", 'must be one of "draw", "recruit"'],
  ["a nested fault", doing(on("rivals", { do: "draw", count: 0 })), "effects.0.effects.0.count", "1"],
  ["a roll that stops short", rolling(2, 5), "effects.0.results", "the last must be 6"],
  ["a roll out of order", rolling(4, 2, 6), "effects.0.results", "above the one before"],
  ["an id used twice", area("bad", { id: SPARES.characters[0] }), "id", "another card", SPARES.characters[0]],
  ["an unknown kind of area", area("bad", { kinds: ["swamp"] }), "kinds", '"swamp" is not in areaKinds'],
  ["an unknown kind of creature", creature("bad", 1, { creatureKind: "imp" }), "creatureKind", "creatureKinds"],
  ["an unknown foe in an effect", creature("bad", 1, { onWin: [foe(1, "imp")] }), "onWin", "imp"],
  ["an unknown foe in a step", mission("bad", { steps: [inRuins(foe(1, "imp"))] }), "steps.0.tasks", "imp"],
  ["an unknown foe in a Crisis", finalMission("bad", { crisisTasks: [foe(1, "imp")] }), "crisisTasks", "imp"],
  ["an unknown kind in a trigger", answer("bad", { on: "encounter", kinds: ["imp"] }, [ESCAPE]), "effects", "imp"],
  ["an unknown kind in an if", doing({ do: "if", when: inSwamp, effects: [EXPEL] }), "effects", "swamp"],
  ["an unknown kind in a when", character("bad", ability({ when: inSwamp })), "abilities.0", "swamp"],
  [
    "an unknown kind in a passive",
    area("bad", { passives: [{ stat: "speed", amount: 1, when: inSwamp }] }),
    "passives",
    "swamp",
  ],
  ["a special with no face", area("bad", { special: [EXPEL] }), "special", "only when"],
  ["a face with no special", area("bad", { table: [0, 0, 0, 0, 0, "special"] }), "special", "only when"],
  ["a hold of two kinds", mission("bad", { route: "hold", steps: [inRuins(), inTown] }), "steps.1.at", "same kinds"],
  ["a final of two kinds", finalMission("bad", { steps: [inRuins(), inTown] }), "steps.1.at", "same kinds"],
  ["a final that tours", finalMission("bad", { route: "tour" }), "route", "tour"],
  ["a final with no Crisis version", finalMission("bad", { crisisTasks: [] }), "crisisTasks", "1"],
  [
    "a trigger on a Reset card",
    doing(EXPEL, { answers: [{ on: "roll", whose: "any" }] }),
    "effects",
    "only an interruption",
  ],
  ["an exhausted faction", faction("bad", ability({ cost: "exhaust" })), "abilities.0", "only a character"],
  [
    "an exhausted mission",
    mission("bad", { bonus: ability({ cost: "exhaust" }) }),
    "bonus.abilities.0",
    "only a character",
  ],
  ["a fate with no target", doing({ do: "kill", which: "target" }), "effects", "character"],
  ["a move to a rival", doing({ do: "move", to: "target" }, { target: { pick: "rival" } }), "effects", "area"],
  ["scouting with no target", doing({ do: "scout", at: "target" }), "effects", "area"],
  ["a theft with no target", trap("bad", [{ do: "steal", from: "target" }]), "effects", "rival or character"],
  ["a cancel that answers nothing", doing(CANCEL), "effects", "play or trap or encounter"],
  ["a reroll at the wrong moment", answer("bad", "attack", [{ do: "reroll", die: "own" }]), "effects", "roll"],
  ["a rescue in an area", area("bad", { rewards: { special: [{ do: "rescue" }] } }), "rewards.special", "death"],
  ["'them' outside an interruption", event("bad", [on("them", EXPEL)]), "effects", "interruption"],
  ["'self' on an advantage", doing({ do: "ready", which: "self" }), "effects", "character"],
];

for (const [what, written, field, hint, card = written] of BAD_CARDS) {
  test(`${what} is refused, naming the card and the field`, () => {
    expect(problemsOf(setWith([SPARES, written]))).toEqual([{ card, field, message: expect.stringContaining(hint) }]);
    const [{ message }] = parseCardSet(setWith([SPARES, written]), "zh-Hant").problems;
    expect(message).toMatch(/\p{Script=Han}/u);
    expect(message).not.toMatch(/[a-z]+ [a-z]+/);
  });
}

test("a tour needs as many fitting areas as it has steps", () => {
  const tour = mission("tour", { route: "tour", steps: [inTown, inTown] });
  const set = setWith([SPARES, tour]);
  for (const card of set.areas.slice(1)) card.kinds = ["ruin"];
  expect(problemsOf(set)).toContainEqual({
    card: tour,
    field: "steps.0.at",
    message: expect.stringContaining("2 or more"),
  });
});

test.each([
  ["no object", null, ""],
  ["another format", { ...setWith(SPARES), format: 2 }, "format"],
  ["a missing list", { ...setWith(SPARES), areas: undefined }, "areas"],
  ["a card that is no object", { ...setWith(SPARES), legends: [7] }, "legends.0"],
  ["too few cards", { ...setWith(SPARES), encounters: [] }, ""],
])("%s is refused, naming the place", (_, input, field) => {
  expect(problemsOf(input)).toMatchObject([{ card: null, field }]);
});

test("every problem is reported, each on a line that an author can follow", () => {
  const [one, other] = [area("deep", { level: 9 }), character("slow", { speed: -1 })];
  const set = setWith([SPARES, one, other]);
  expect(() => loadCardSet(set)).toThrow(/card "slow", field speed: .+\ncard "deep", field level: .+/);
  expect(describeProblem({ card: null, field: "", message: "too few cards" })).toBe("too few cards");
});

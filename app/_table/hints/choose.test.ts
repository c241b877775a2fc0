import { describe, expect, test } from "vitest";
import { dismissed, FIRST_LESSON, fittingHints, nextLesson } from "./choose";
import { HINT_TOPICS } from "./topics";

const ALL = Object.keys(HINT_TOPICS);
const cards = new Map([["queen", { kind: "LEGEND" }]]);
const line = (type, seat, fate = null) => ({ type, seat, fate });

function sight({ party = {}, table = {}, prompt = null, entries = [] } = {}) {
  const mine = { seat: 0, area: "mill", resting: false, missions: [], characters: [{ card: "cook" }], ...party };
  const laid = { phase: "MOVEMENT", finalMission: null, areas: [], parties: [mine], ...table };
  return { mine, cards, prompt, entries, table: laid };
}

describe("which hints fit", () => {
  test.each([
    ["CRISIS", { table: { phase: "CRISIS" } }],
    ["REWARD", { prompt: { id: "1", kind: "REWARD" } }],
    ["DEATH", { entries: [line("characterFate", 0, "KILL")] }],
    ["EXPELLED", { party: { area: null }, entries: [line("expelled", 0)] }],
    ["NULLIFIED", { party: { characters: [{ card: "cook", nullified: true }] } }],
    ["EXHAUSTED", { party: { characters: [{ card: "cook", exhausted: true }] } }],
    ["RESTING", { party: { resting: true } }],
    ["FINAL_MISSION", { table: { finalMission: "end" } }],
    ["MISSION_COMPLETED", { party: { missions: [{ completed: true }] } }],
    ["LEGEND", { party: { characters: [{ card: "queen" }] } }],
    ["TRAP", { table: { areas: [{ traps: [{}], guardian: null }] } }],
    ["GUARDIAN", { table: { areas: [{ traps: [], guardian: {} }] } }],
  ])("%s", (kind, scene) => {
    expect(fittingHints(sight(scene))).toEqual([kind, "ZOOM"]);
  });

  test.each(["FIGHT", "MOMENT", "PICK_CHARACTER"])("%s brings no hint but its own", (kind) => {
    expect(fittingHints(sight({ prompt: { id: "1", kind }, party: { resting: true } }))).toEqual([kind]);
  });

  test.each([
    ["a rival's death", { entries: [line("characterFate", 1, "KILL")] }],
    ["a fate that left the character alive", { entries: [line("characterFate", 0, "EXHAUST")] }],
    ["a death long ago", { entries: [line("characterFate", 0, "KILL"), ...Array(24).fill(line("moved", 1))] }],
    ["a rival's expulsion", { party: { area: null }, entries: [line("expelled", 1)] }],
    ["an expulsion from which the party has come back", { entries: [line("expelled", 0)] }],
    ["a mission that is only begun", { party: { missions: [{ completed: false }] } }],
  ])("%s brings none", (_what, scene) => {
    expect(fittingHints(sight(scene))).toEqual(["ZOOM"]);
  });
});

describe("when a hint comes and goes", () => {
  const asked = (id, kind, rest = {}) => sight({ prompt: { id, kind }, ...rest });
  const trapped = { table: { areas: [{ traps: [{}] }] } };
  const moving = nextLesson(FIRST_LESSON, asked("1", "MOVEMENT", trapped), ALL);

  test("the prompt's own comes first, and is seen once that is answered", () => {
    expect(moving).toMatchObject({ hint: "MOVEMENT", seen: [] });
    const again = nextLesson(moving, asked("2", "MOVEMENT", trapped), ALL);
    expect(again).toMatchObject({ hint: "TRAP", seen: ["MOVEMENT"] });
  });

  test("none follows a dismissed one at the same question, and it is seen just once", () => {
    const after = dismissed(moving);
    expect(nextLesson(after, asked("1", "MOVEMENT", trapped), ALL)).toBe(after);
    expect(nextLesson(after, sight(), ALL).seen).toEqual(["MOVEMENT"]);
  });

  test("none arrives halfway through a question, but one may during a wait", () => {
    const quiet = nextLesson(FIRST_LESSON, asked("1", "MOVEMENT"), ["TRAP"]);
    expect(nextLesson(quiet, asked("1", "MOVEMENT", trapped), ["TRAP"]).hint).toBeNull();
    const waiting = nextLesson(quiet, sight(), ["TRAP"]);
    expect(nextLesson(waiting, sight(), ["TRAP"])).toBe(waiting);
    expect(nextLesson(waiting, sight(trapped), ["TRAP"]).hint).toBe("TRAP");
  });

  test("one that was withdrawn, or whose wait ended, is not seen", () => {
    expect(nextLesson({ ...moving, isOver: true }, asked("2", "MOVEMENT"), ALL).hint).toBe("MOVEMENT");
    const waiting = nextLesson(FIRST_LESSON, sight(trapped), ALL);
    expect(nextLesson(waiting, asked("1", "RESET"), ALL)).toMatchObject({ hint: "RESET", seen: [] });
  });

  test("editing a trade is all one question", () => {
    const composing = nextLesson(FIRST_LESSON, asked("1", "COMPOSE_TRADE"), ALL);
    expect(nextLesson(composing, asked("2", "COMPOSE_TRADE"), ALL)).toBe(composing);
  });
});

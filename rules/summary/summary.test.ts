import { expect, test } from "vitest";
import { defaultSet } from "../cards/sets";
import { linesFor } from "../record/record";
import { crypt, errand, finalMission, foe, inRuins, knight, mission, scene, squire, strike } from "../testing";
import { summarize } from ".";
import { botRecord } from "./testing/games";

const doom = finalMission("doom", { steps: [inRuins(foe(3))], crisis: 1, crisisTasks: [foe(6)] });
const [first, second] = [{ completed: [errand] }, { completed: [mission("chore")] }];
const lastRound = (layout) => scene({ final: doom, from: "exploration", round: 7, crisisRound: 7, ...layout });
const eventAt = (record, line) => linesFor(record, 0)[line].event;

test("a game won by the final mission leads to the winning attempt", () => {
  const table = lastRound({ ana: { ...first, in: crypt }, dice: [1, 6, 1] });
  table.ana.tries(doom);
  const summary = summarize(table.record, 0);
  expect(summary).toMatchObject({ ending: "finalMission", winner: 0, rounds: 7, finalMission: doom, failedCrisis: [] });
  expect(summary.milestones).toMatchObject([{ kind: "victory", seat: 0, card: doom, round: 7 }]);
  expect(eventAt(table.record, summary.finishLine)).toMatchObject({ type: "attempted", card: doom });
});

test.each([
  ["the second to try wins", { ana: first, bo: second, dice: [3, 1, 4, 1] }, "crisis", 1, [0]],
  ["all who try fail", { ana: first, bo: second, dice: [3, 1, 3, 1] }, "everybodyLost", null, [0, 1]],
  ["nobody may try", {}, "everybodyLost", null, []],
  ["the only one who might has resigned", { ana: first, resigned: ["ana"] }, "everybodyLost", null, []],
])("a Crisis in which %s", (_, layout, ending, winner, failedCrisis) => {
  const { record } = lastRound(layout);
  const summary = summarize(record, 0);
  expect(summary).toMatchObject({ ending, winner, failedCrisis });
  expect(summary.milestones.map(({ seat }) => seat)).toEqual(winner === null ? [] : [winner]);
  expect(eventAt(record, summary.finishLine)).toEqual({ type: "phaseBegan", phase: "crisis" });
});

test("Combat by round shows a death, and no bonus that lasted for one fight", () => {
  const quest = mission("quest", { steps: [inRuins(foe(9))] });
  const ana = { party: [knight, squire], in: crypt, missions: [quest], hand: [strike] };
  const table = lastRound({ crisisRound: 8, ana, dice: [1, 1, 6] });
  table.ana.tries(quest);
  table.ana.plays(strike);
  table.ana.picks(squire);
  table.bo.rests();
  table.ana.rests();
  const { roundEnds, milestones, parties } = summarize(table.record, 0);
  expect(roundEnds).toMatchObject([
    { round: 7, combat: [4, 3] },
    { round: 8, combat: [4, 3] },
  ]);
  expect(milestones).toMatchObject([{ kind: "death", seat: 0, card: squire, round: 7 }]);
  expect(parties[0]).toMatchObject({ characters: [{ card: knight }], missions: [{ card: quest, completed: false }] });
});

test("a running game has none", () => {
  const table = scene({ from: "movement" });
  expect(() => summarize(table.record, 0)).toThrow("finished");
});

test.each([1, 2, 3])("simulated game %d has a point for each round, and a mark for each mission", (seed) => {
  const record = botRecord(defaultSet, 5, seed);
  const { rounds, roundEnds, milestones, parties, finalMission } = summarize(record, 0);
  expect(roundEnds.map(({ round }) => round)).toEqual([...Array(rounds + 1).keys()]);
  expect(roundEnds.at(-1).combat).toEqual(parties.map(({ combat }) => combat.value));
  for (const { seat, missions } of parties) {
    const done = missions.filter(({ card, completed }) => completed && card !== finalMission);
    const marked = milestones.filter((mark) => mark.kind === "mission" && mark.seat === seat);
    expect(marked.map(({ card }) => card).sort()).toEqual(done.map(({ card }) => card).sort());
  }
  const types = { mission: "missionCompleted", death: "characterFate", reveal: "finalRevealed", victory: "gameEnded" };
  for (const { kind, line } of milestones) expect(eventAt(record, line).type).toBe(types[kind]);
});

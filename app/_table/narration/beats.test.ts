import { describe, expect, test } from "vitest";
import { besidesPanel, withLines } from "./beats";
import { BUDGET_MS, lengthOf, paced } from "./pace";
import { died, fought, line, logFrom, ME, moves } from "./testing/lines";

const beatsOf = (...lines) => withLines([], logFrom(0, lines), ME);
const told = (beats) =>
  beats.map(({ cause, lead, effects }) => [cause, lead, ...effects].flatMap((each) => each?.type ?? []).join(" "));
const timeOf = (beats) => beats.reduce((sum, beat) => sum + lengthOf(beat), 0);

describe("lines become beats", () => {
  test("housekeeping and the notes of orders are dropped", () => {
    const note = line("planFollowed", null, { isOrder: true });
    expect(told(beatsOf(line("phaseBegan"), line("reshuffled"), note, line("moved", 1)))).toEqual(["moved"]);
  });

  test("a fight takes in what caused it and what came of it", () => {
    const beats = beatsOf(line("explored", 1), line("met", 1), fought(1), died(1), line("expelled", 1), line("met", 2));
    expect(told(beats)).toEqual(["explored", "met fightDecided characterFate expelled", "met"]);
  });

  test("a check takes in the card that called for it, but a fight leaves a combat card its own beat", () => {
    expect(told(beatsOf(line("attempted", 1), line("checked", 1, { check: {} })))).toEqual(["attempted checked"]);
    expect(told(beatsOf(line("played", 1), line("boosted", 1), fought(1)))).toEqual(["played boosted", "fightDecided"]);
  });

  test("a line about another party, or in another phase, is no consequence", () => {
    expect(told(beatsOf(fought(1), line("drew", 2)))).toEqual(["fightDecided", "drew"]);
    expect(told(beatsOf(fought(1), line("phaseBegan"), line("drew", 1)))).toEqual(["fightDecided", "drew"]);
  });

  test("a death that is chosen in a later update joins its fight, and the queue given is untouched", () => {
    const queue = paced(beatsOf(fought(ME, [1])), false);
    expect(told(withLines(queue, logFrom(1, [died(1)]), ME))).toEqual(["fightDecided characterFate"]);
    expect(told(queue)).toEqual(["fightDecided"]);
  });

  test("a fight that the prompt is showing is not staged twice", () => {
    const [bare, deadly] = [beatsOf(fought(ME, [1])), beatsOf(fought(ME, [1]), died(1))];
    expect(besidesPanel(bare, bare[0].lead)).toEqual([]);
    expect(told(besidesPanel(deadly, deadly[0].lead))).toEqual(["characterFate"]);
    expect(besidesPanel(deadly, null)).toEqual(deadly);
  });

  test("the viewer's own move is told only when their orders made it", () => {
    expect(beatsOf(line("moved", ME))).toEqual([]);
    expect(told(beatsOf(line("planFollowed", null, { isOrder: true }), line("moved", ME)))).toEqual(["moved"]);
  });

  test("the end of the game leaves the viewer's own fights and the deciding one", () => {
    const beats = beatsOf(
      fought(ME),
      fought(2),
      ...moves(2),
      fought(1),
      line("missionCompleted", 1),
      line("gameEnded", 1),
    );
    expect(paced(beats, true).map(({ lead }) => lead.seat)).toEqual([ME, 1]);
  });
});

describe("beats are paced", () => {
  test("a few are all shown, and more go faster", () => {
    const [few, more] = [2, 5].map((count) => paced(beatsOf(...moves(count)), false));
    expect([few.length, more.length]).toEqual([2, 5]);
    expect(more[0].ms).toBeLessThan(few[0].ms);
  });

  test("a long run keeps to the budget, with the weightiest beats in their order", () => {
    const run = [...moves(20), line("missionCompleted", 2), ...moves(20), fought(1, [ME]), ...moves(20)];
    const beats = paced(beatsOf(...run), false);
    expect(timeOf(beats)).toBeLessThanOrEqual(BUDGET_MS);
    expect(told(beats)).toEqual(["missionCompleted", "fightDecided", "moved"]);
  });

  test("the viewer's own fights and deaths are all kept, even past the budget", () => {
    const run = [fought(ME), ...moves(9), fought(ME), ...moves(9), fought(2, [ME]), line("played", 1), died(ME)];
    expect(told(paced(beatsOf(...run), false))).toEqual([...Array(3).fill("fightDecided"), "played characterFate"]);
  });

  test("updates that keep coming never displace the beat on show, nor lengthen the wait behind it", () => {
    let queue = paced(beatsOf(line("stayed", 1)), false);
    const [showing] = queue;
    for (let index = 1; index < 40; index++) {
      queue = paced(withLines(queue, logFrom(index, [fought(2)]), ME), false);
      expect(queue[0]).toEqual(showing);
      expect(timeOf(queue.slice(1))).toBeLessThanOrEqual(BUDGET_MS);
    }
  });

  test("under reduced motion only what is vital is shown", () => {
    const crisis = line("phaseBegan", null, { isCrisis: true });
    const beats = paced(beatsOf(...moves(1), fought(1), fought(ME), crisis), true);
    expect(beats.map(({ lead }) => lead.index)).toEqual([2, 3]);
  });
});

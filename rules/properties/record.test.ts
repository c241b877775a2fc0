import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, foldTable, type GameState, logFor, type RecordEntry, Recorder, settle, tableFor } from "../index";
import { momentsIn } from "../record/moments";
import { applyPatch, diff } from "../record/patch";
import { accepted, belowFrom, forRandomGames, movesOf } from "./testing/random-games";

function stored(entries: RecordEntry[]): RecordEntry[] {
  return JSON.parse(JSON.stringify(entries));
}

test("folding the record for a viewer gives its live table at every step", () => {
  forRandomGames(8, (game) => {
    const { set, players, random } = game;
    const viewers = [...Array(players).keys(), "spectator" as const, "everything" as const];
    const first = new Recorder(set, null);
    const record = stored(first.finish(createGame(set, game, first).state));
    const check = (state: GameState, among: typeof viewers) => {
      for (const viewer of among) deepStrictEqual(foldTable(record, viewer), tableFor(set, state, viewer));
    };
    for (const { before, input, after } of movesOf(game)) {
      if (before.phase === "setup") check(before, viewers);
      const recorder = new Recorder(set, before);
      record.push(...stored(recorder.finish(accepted(set, before, input, recorder).state)));
      check(after, after.phase === "over" ? viewers : [viewers[belowFrom(random)(viewers.length)]!]);
    }
  });
});

test("the record has a whole table each round, every event, and no engine frame", () => {
  forRandomGames(4, (game) => {
    const recorder = new Recorder(game.set, null);
    const moves = [...movesOf(game, recorder)];
    const end = moves.at(-1)!.after;
    const record = recorder.finish(end);
    const rounds = record.flatMap((entry) => (entry.kind === "table" ? entry.table.open.round : []));
    expect(rounds).toEqual([...Array(end.round + 1).keys(), end.round]);
    const events = moves.flatMap(({ happenings }) => happenings.map(({ event }) => event));
    expect(
      logFor(record, "spectator")
        .map(({ event }) => event)
        .slice(game.players),
    ).toEqual(events);
    expect(JSON.stringify(record)).not.toMatch(/"(stack|scope|seed|draft)"/);
  });
});

test("a replay's moments are the live tables", () => {
  forRandomGames(3, (game) => {
    const { set } = game;
    const first = new Recorder(set, null);
    const entries = first.finish(createGame(set, game, first).state);
    const live = new Map();
    let count = logFor(entries, 0).length;
    for (const { before, input, after, happenings } of movesOf(game)) {
      const recorder = new Recorder(set, before);
      entries.push(...recorder.finish(accepted(set, before, input, recorder).state));
      count += happenings.length;
      live.set(count, tableFor(set, after, 0));
    }
    const moments = momentsIn({ entries, eventsBefore: 0 }, 0, 1, count);
    for (const [number, table] of live) deepStrictEqual(moments[number - 1], { number, table });
  });
});

test("the record does not tell answers that needed nobody from the same answers given by hand", () => {
  let chains = 0;
  forRandomGames(2, (game) => {
    const { set } = game;
    for (const { after } of movesOf(game)) {
      const atOnce = new Recorder(set, after);
      const { state, inputs } = settle(set, after, atOnce);
      if (inputs.length > 1) chains++;
      let now = after;
      const byHand = inputs.flatMap((input) => {
        const recorder = new Recorder(set, now);
        now = accepted(set, now, input, recorder).state;
        return recorder.finish(now);
      });
      deepStrictEqual(atOnce.finish(state), byHand);
    }
  });
  expect(chains).toBeGreaterThan(10);
});

test("a patch turns one list of things into any other", () => {
  const thing = fc.record(
    { card: fc.constantFrom("a", "b", null), seats: fc.array(fc.nat(2)) },
    { noNullPrototype: true },
  );
  const things = fc.array(fc.option(thing), { maxLength: 5 });
  fc.assert(
    fc.property(things, things, (before, after) => {
      expect(applyPatch(before, JSON.parse(JSON.stringify(diff(before, after))))).toEqual(after);
    }),
    { seed: 1, numRuns: 500 },
  );
});

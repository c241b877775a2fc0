import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { expect, test } from "vitest";
import { apply, createGame, type GameState, type Prompt, prompts, tableFor } from "../index";
import { accepted, forRandomGames, movesOf, randomInput } from "./testing/random-games";
import { allCards, cardsOfSet } from "./testing/zones";

// These use node:assert in their loops, where it is many times quicker than expect.

test("every game ends, by the Crisis after round 20 at the latest, and random games reach the rare rules", () => {
  const seen = new Set<string>();
  forRandomGames(60, (game) => {
    const moves = [...movesOf(game)];
    const end = moves.at(-1)!.after;
    expect(end.round).toBeLessThanOrEqual(20 + game.set.final(end.final).crisis);
    expect(prompts(game.set, end)).toEqual([]);
    seen.add(end.winner === null ? "everybodyLost" : "won");
    for (const { prompt, happenings } of moves) {
      seen.add(prompt.question.kind);
      for (const { event } of happenings) seen.add(event.type);
    }
  });
  const rare = "won everybodyLost traded tradeBack trapSprung areaSaved cancelled rescued rerolled reshuffled hire";
  expect([...seen]).toEqual(expect.arrayContaining(rare.split(" ")));
});

test.each([
  ["the safe default", (prompt: Prompt) => prompt.defaultIds],
  ["the first option", (prompt: Prompt) => prompt.options.slice(0, prompt.min).map(({ id }) => id)],
  ["the last option", (prompt: Prompt) => prompt.options.slice(-prompt.min).map(({ id }) => id)],
])("a game ends when everyone always picks %s", (_, pick) => {
  forRandomGames(8, ({ set, players, seed }) => {
    let { state } = createGame(set, { players, seed });
    for (let inputs = 0; inputs < 20_000 && state.phase !== "over"; inputs++) {
      const prompt = prompts(set, state)[0]!;
      state = accepted(set, state, { seat: prompt.seat, promptId: prompt.id, optionIds: pick(prompt) }).state;
    }
    expect(state.phase).toBe("over");
  });
});

test("every offered pick is accepted, and no other", () => {
  forRandomGames(10, (game) => {
    const { set, players, random } = game;
    const offeredBefore = new Set(["made-up"]);
    for (const { before, prompt, input, after } of movesOf(game)) {
      const ids = prompt.options.map(({ id }) => id);
      const refusal = (change: object, state = before) => {
        const applied = apply(set, state, { ...input, ...change });
        return applied.ok ? "accepted" : applied.refusal;
      };
      strictEqual(new Set(ids).size, ids.length);
      const picks = prompt.max === 1 ? ids.map((id) => [id]) : ids.map(() => randomInput(prompt, random).optionIds);
      for (const optionIds of [...picks, prompt.defaultIds]) strictEqual(refusal({ optionIds }), "accepted");

      const [, ...others] = input.optionIds;
      for (const stray of [...offeredBefore].filter((id) => !ids.includes(id)).slice(-3)) {
        strictEqual(refusal({ optionIds: [stray, ...others] }), "unknownOption");
      }
      strictEqual(refusal({ optionIds: ids.slice(0, prompt.min - 1) }), "tooFewOptions");
      strictEqual(refusal({ optionIds: Array(prompt.max + 1).fill(ids[0]) }), "tooManyOptions");
      if (prompt.max > 1) strictEqual(refusal({ optionIds: Array(prompt.max).fill(ids[0]) }), "repeatedOption");
      strictEqual(refusal({ seat: (input.seat + 1) % players }), "stalePrompt");
      strictEqual(refusal({ seat: players }), "stalePrompt");
      strictEqual(refusal({}, after), "stalePrompt");
      for (const id of ids) offeredBefore.add(id);
    }
  });
});

test("one seat's answer never changes another's open prompt", () => {
  forRandomGames(15, (game) => {
    for (const { before, input, after } of movesOf(game)) {
      const others = (state: GameState) => prompts(game.set, state).filter(({ seat }) => seat !== input.seat);
      const open = others(before);
      if (open.length > 0) deepStrictEqual(others(after), open);
    }
  });
});

test("no card is lost or doubled", () => {
  forRandomGames(30, (game) => {
    const cards = cardsOfSet(game.set).join();
    for (const { after } of movesOf(game)) strictEqual(allCards(after).join(), cards);
  });
});

test("the limits hold", () => {
  forRandomGames(30, (game) => {
    let last: { handSize: number; handLimit: number }[] = [];
    const observe = (_: unknown, state: GameState) => {
      const { parties } = tableFor(game.set, state, "spectator").open;
      for (const [seat, { characters, handSize, handLimit, combat, speed }] of parties.entries()) {
        const was = last[seat];
        ok(characters.length <= 4 && combat.value >= 0 && speed.value >= 0);
        // A hand may stay above a lowered limit, but never grows past the one that it had.
        if (was && handSize > was.handSize) ok(handSize <= Math.max(handLimit, was.handLimit));
      }
      last = parties;
    };
    for (const { after } of movesOf(game, { observe })) {
      if (after.phase === "setup") continue;
      for (const { characters, area } of after.parties) {
        ok(characters.length >= 1);
        ok(area === null || after.areas.some(({ card }) => card === area));
      }
    }
  });
});

test("a twin reloaded from JSON after every input stays equal, and apply leaves its argument alone", () => {
  forRandomGames(10, (game) => {
    let saved = JSON.stringify(createGame(game.set, game).state);
    for (const { before, input, after, happenings } of movesOf(game)) {
      strictEqual(JSON.stringify(before), saved);
      const twin = accepted(game.set, JSON.parse(saved), input);
      saved = JSON.stringify(twin.state);
      deepStrictEqual(JSON.parse(saved), after);
      deepStrictEqual(twin.happenings, happenings);
    }
  });
});

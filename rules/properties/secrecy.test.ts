import { deepStrictEqual, ok } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { seededRandom } from "../bots/random";
import { apply, type GameState, type Happening, isPrivateWait, prompts, tableFor, viewFor } from "../index";
import { eventFor } from "../record/record";
import { accepted, belowFrom, forRandomGames, movesOf, type RandomGame } from "./testing/random-games";
import { cardsNamedIn, disguised } from "./testing/zones";

function viewersOf({ players }: RandomGame) {
  return [...Array(players).keys(), "spectator" as const];
}

function anyViewer(game: RandomGame) {
  return viewersOf(game)[belowFrom(game.random)(game.players + 1)]!;
}

test("two games that differ only in what a viewer may not know look the same to that viewer", () => {
  forRandomGames(12, (game) => {
    for (const { before } of movesOf(game)) {
      const viewer = anyViewer(game);
      const other = disguised(game.set, before, viewer, game.random);
      deepStrictEqual(viewFor(game.set, other, viewer), viewFor(game.set, before, viewer));
    }
  });
});

test("they go on looking the same, in who is asked too, until something hidden comes to light", () => {
  let compared = 0;
  forRandomGames(12, (game) => {
    const { set } = game;
    for (const { before, input } of movesOf(game)) {
      const viewer = anyViewer(game);
      const other = disguised(set, before, viewer, game.random);
      const promptId = prompts(set, other).find(({ seat }) => seat === input.seat)?.id ?? "";
      // A disguise does not keep a trap a trap, nor a rival's half-made or sealed choice a legal one.
      const begun = before.parties.some(
        ({ draft }, seat) => seat !== viewer && draft.some((pick) => pick.do !== "pass"),
      );
      if (begun || (before.traps.length > 0 && before.phase !== "exploration")) continue;

      const sameDice = () => {
        const below = belowFrom(seededRandom(compared));
        return { chance: (stream: string, bound: number) => (stream === "dice" ? below(bound) : undefined) };
      };
      const real = accepted(set, before, input, sameDice());
      const twin = apply(set, other, { ...input, promptId }, sameDice());
      const told = (happenings: Happening[]) => happenings.map((happening) => eventFor(happening, viewer));
      if (!twin.ok || real.state.phase === "over") continue;
      // The twin's events may stop short or run on: that would be a seat asked in one game and not in the other.
      const [seen, twinSeen] = [told(real.happenings), told(twin.happenings)];
      if (seen.some((event, at) => at < twinSeen.length && !isDeepStrictEqual(event, twinSeen[at]))) continue;
      // A chain can be longer with one hand than with another, which shows nothing until it ends.
      if ([real, twin].some(({ state }) => state.parties[input.seat]!.draft.length > 0) && input.seat !== viewer)
        continue;
      deepStrictEqual(viewFor(set, twin.state, viewer), viewFor(set, real.state, viewer));
      compared++;
    }
  });
  expect(compared).toBeGreaterThan(3000);
});

test("a half-made choice, and an answer at a moment that is still open, change nothing for the others", () => {
  const hidden = { chains: 0, sealed: 0 };
  forRandomGames(10, (game) => {
    for (const { before, input, prompt, after } of movesOf(game)) {
      const { draft, sealed } = after.parties[input.seat]!;
      const backedOut = input.optionIds.includes("back");
      if (sealed ? !isPrivateWait(before) : draft.length === 0 && !backedOut) continue;
      hidden[sealed ? "sealed" : "chains"]++;
      for (const viewer of viewersOf(game).filter((each) => each !== prompt.seat)) {
        deepStrictEqual(viewFor(game.set, after, viewer), viewFor(game.set, before, viewer));
      }
    }
  });
  expect(Math.min(hidden.chains, hidden.sealed)).toBeGreaterThan(100);
});

test("an event names no card that its viewer could not see on the table just before or just after", () => {
  forRandomGames(8, (game) => {
    const viewer = anyViewer(game);
    let earlier: string[] = [];
    const observe = (happening: Happening, state: GameState) => {
      const now = cardsNamedIn(game.set, tableFor(game.set, state, viewer));
      const event = eventFor(happening, viewer);
      for (const card of cardsNamedIn(game.set, event)) {
        ok(now.includes(card) || earlier.includes(card), `${JSON.stringify(event)} tells ${viewer} of ${card}`);
      }
      earlier = now;
    };
    expect([...movesOf(game, { observe })].length).toBeGreaterThan(0);
  });
});

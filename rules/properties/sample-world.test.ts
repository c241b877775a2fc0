import { deepStrictEqual, strictEqual } from "node:assert";
import { expect, test } from "vitest";
import { createGame, prompts, sampleWorld, viewFor } from "../index";
import { accepted, belowFrom, forRandomGames, movesOf, randomInput } from "./testing/random-games";
import { allCards, cardsOfSet } from "./testing/zones";

test("at every prompt, a sampled world gives the same view back, holds every card once, and can be played", () => {
  forRandomGames(10, (game) => {
    const { set, players, random } = game;
    const cards = cardsOfSet(set).join();
    for (const { before, prompt } of movesOf(game)) {
      const viewer = random() < 0.5 ? prompt.seat : belowFrom(random)(players);
      // Through JSON, so that the world can owe nothing to the state that the view came from.
      const view = JSON.parse(JSON.stringify(viewFor(set, before, viewer)));
      let world = sampleWorld(set, view, random);
      deepStrictEqual(viewFor(set, world, viewer), view);

      // A few inputs get past the made-up answers and offers. Now and then a world is played to its end.
      for (let left = random() < 0.002 ? 20_000 : 6; left > 0 && world.phase !== "over"; left--) {
        world = accepted(set, world, randomInput(prompts(set, world)[0]!, random)).state;
      }
      strictEqual(allCards(world).join(), cards);
    }
  });
});

test("sampled worlds differ in what is hidden", () => {
  forRandomGames(5, (game) => {
    const view = viewFor(game.set, createGame(game.set, game).state, 0);
    const worlds = Array.from({ length: 30 }, () => sampleWorld(game.set, view, game.random));
    expect(new Set(worlds.map(({ final }) => final)).size).toBeGreaterThan(1);
    expect(new Set(worlds.map(({ parties }) => parties[1]!.secretMissions.join())).size).toBeGreaterThan(10);
    expect(new Set(worlds.map(({ seed }) => seed)).size).toBe(30);
  });
});

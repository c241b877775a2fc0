import { deepStrictEqual, strictEqual } from "node:assert";
import { expect, test } from "vitest";
import { powersOf } from "../cards/contents";
import { LOCALES } from "../cards/schema/terms";
import { Game } from "../engine/game";
import { viewFor } from "../index";
import { belowFrom, forRandomGames, movesOf } from "../properties/testing/random-games";
import { Guide } from "../text/guidance";
import { faultsIn } from "../text/testing/faults";
import { missingActions } from "./missing";
import { sightOf } from "./sight";
import { unplayable } from "./unplayable";

const sorted = (plays) => plays.map(({ card, ability }) => `${card} ${ability ?? "in hand"}`).sort();

function held(set, { hand, characters, organization, faction, missions }) {
  const inPlay = [...characters, ...missions.filter(({ completed }) => completed)].map(({ card }) => card);
  const abilities = [...inPlay, organization, faction]
    .filter(Boolean)
    .flatMap((card) => powersOf(set.card(card)).abilities.map((_, ability) => ({ card, ability })));
  return [...[...new Set(hand)].map((card) => ({ card })), ...abilities];
}

test("a card or an ability has a reason exactly when it is not offered", () => {
  const met = new Set<string>();
  forRandomGames(8, (game) => {
    for (const { before, prompt } of movesOf(game)) {
      const seat = game.random() < 0.8 ? prompt.seat : belowFrom(game.random)(game.players);
      const view = viewFor(game.set, before, seat);
      const offered = (view.prompt?.options ?? [])
        .map(({ choice }) => choice)
        .filter((each) => /^(play|use)$/.test(each.do));
      const refused = unplayable(sightOf(game.set, view));
      deepStrictEqual(sorted([...offered, ...refused]), sorted(held(game.set, before.parties[seat])));
      for (const { reason } of refused) met.add(reason.is);
    }
  });
  expect([...met]).toEqual(expect.arrayContaining(["timing", "otherMoment", "payer", "exhausted", "notYourTurn"]));
});

test("guidance reads well, accounts for every rival and offer, and is the same whatever is hidden", () => {
  forRandomGames(3, (game) => {
    const { set, players } = game;
    for (const { before, prompt } of movesOf(game)) {
      const sight = sightOf(set, viewFor(set, before, prompt.seat));
      const locale = LOCALES[belowFrom(game.random)(2)]!;
      const said = (seen) => {
        const guide = new Guide({ set, locale, names: ["Ana", "Bo", "Cy", "Di", "Ed"] }, seen);
        const previews = prompt.options.map(({ choice }) => guide.preview(choice));
        return [
          guide.question(),
          guide.why(),
          ...unplayable(seen).map(({ reason }) => guide.reason(reason)),
          ...missingActions(seen).map(({ lack }) => guide.lack(lack)),
          ...previews.flatMap(({ question, note, warnings }) => [question, ...(note.text ? [note] : []), ...warnings]),
        ];
      };
      const texts = said(sight);
      deepStrictEqual(
        texts.flatMap((text) => faultsIn(text, locale)),
        [],
      );
      // The real state in place of the made-up one: no word may rest on what was made up.
      deepStrictEqual(said({ ...sight, game: new Game(set, before) }), texts);

      const missing = missingActions(sight);
      const count = (verb) =>
        [...prompt.options.map(({ choice }) => choice), ...missing].filter((each) => each.do === verb).length;
      if (prompt.question.kind === "interaction")
        deepStrictEqual([count("attack"), count("trade")], [players - 1, players - 1]);
      if (prompt.question.kind === "composeTrade") {
        const { from, to, askedAdvantages, ...cards } = prompt.question.offer;
        const isEmpty = askedAdvantages + Object.values(cards).flat().length === 0;
        strictEqual(
          missing.some(({ lack }) => lack.is === "emptyOffer"),
          isEmpty,
        );
      }
    }
  });
});

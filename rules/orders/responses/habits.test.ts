import { describe, expect, test } from "vitest";
import {
  answer,
  area,
  CANCEL,
  cast,
  character,
  coin,
  combat,
  crypt,
  duel,
  EXPEL,
  errand,
  event,
  gem,
  heath,
  instant,
  key,
  knight,
  mage,
  marsh,
  meeting,
  monk,
  ogre,
  on,
  scene,
  scout,
  speed,
  squire,
  strike,
  tower,
  trap,
  wolf,
} from "../../testing";
import { follow, habits, isAsked } from "./testing/follow";

const draw = (count) => ({ do: "draw", count });
const note = (habit, fields) => ({ type: "habitFollowed", habit, cards: [], ...fields });

describe("reroll if I lost", () => {
  const orders = habits("rerollLoss");
  const again = answer("again", { on: "roll", whose: "yours" }, [{ do: "reroll", die: "own" }]);
  const slip = answer("slip", { on: "roll", whose: "yours", of: "fight" }, [{ do: "reroll", die: "opposing" }]);

  test("a lost fight is rerolled, and a won one is not", () => {
    const lost = meeting([wolf], { ana: { hand: [again] }, dice: [1, 3, 5] });
    lost.ana.passes();
    expect(follow(lost.ana, orders)).toEqual([note("rerollLoss", { cards: [again], played: again })]);
    expect(lost.ana.area).toBe(marsh);

    const won = duel({ ana: { hand: [again] }, dice: [3, 2] });
    expect([follow(won.ana, orders), won.ana.hand]).toEqual([[], [again]]);
  });

  test("a failed Speed check is rerolled", () => {
    const { ana } = cast([{ do: "check", over: 8, fail: [EXPEL] }], {
      ana: { in: marsh, hand: [again] },
      dice: [2, 6],
    });
    follow(ana, orders);
    expect([ana.hand, ana.area]).toEqual([[], marsh]);
  });

  test("the card is kept when no die could change the result", () => {
    const { ana } = cast([{ do: "check", over: 11, fail: [EXPEL] }], { ana: { hand: [again] }, dice: [2] });
    expect([follow(ana, orders), ana.hand]).toEqual([[], [again]]);
  });

  test("the die with the better chance is the one rerolled, by a defender too", () => {
    const { bo } = duel({ bo: { hand: [again, slip] }, dice: [6, 5, 1] });
    expect(follow(bo, orders)[0].played).toBe(slip);
  });

  test("a draw is no loss, so the player is asked", () => {
    expect(isAsked(duel({ ana: { hand: [again] }, dice: [3, 3] }).ana, orders)).toBe(true);
  });
});

describe("save my character whenever I can", () => {
  const rescue = { timing: "interruption", answers: [{ on: "death", whose: "any" }], effects: [{ do: "rescue" }] };
  const line = answer("line", "death", rescue.effects);
  const KILL = { do: "kill", which: "strongest" };

  test("an ability is used before a card", () => {
    const surgeon = character("surgeon", { abilities: [{ ...rescue, cost: "exhaust" }] });
    const { ana } = cast([KILL], { ana: { party: [knight, surgeon], hand: [line] } });
    expect(follow(ana, habits("saveCharacter"))).toEqual([
      note("saveCharacter", { played: surgeon, exhausted: surgeon, about: knight }),
    ]);
    expect([ana.party, ana.hand]).toEqual([[knight, surgeon], [line]]);
  });

  test("a rival's character is left to die", () => {
    const { ana, bo } = cast([KILL], { ana: { party: [knight, squire] }, bo: { hand: [line] } });
    follow(bo, habits("saveCharacter"));
    expect([ana.party, bo.hand]).toEqual([[squire], [line]]);
  });
});

describe("cancel a trap, event or rival's card that could harm my party", () => {
  const orders = habits("stopHarm");
  const ward = instant("ward", "interruption", [CANCEL], {
    answers: [
      { on: "play", whose: "any" },
      { on: "encounter", whose: "yours" },
    ],
  });

  test("a trap that would expel is cancelled", () => {
    const pit = trap("pit", [EXPEL]);
    const table = scene({ from: "movement", until: "interaction", ana: { hand: [ward] }, traps: [[pit, marsh, "bo"]] });
    table.ana.movesTo(marsh);
    table.bo.rests();
    expect(follow(table.ana, orders)).toEqual([note("stopHarm", { cards: [ward], played: ward, about: pit })]);
    expect(table.ana.area).toBe(marsh);
  });

  test.each([
    ["a harmful event is cancelled", [EXPEL], [], []],
    ["a welcome event is let through", [speed(1)], [], [ward]],
    ["a check that cannot fail is let through", [{ do: "check", over: 5, fail: [EXPEL] }], [1], [ward]],
  ])("%s", (_, effects, dice, hand) => {
    const { ana } = meeting([event("omen", effects)], { ana: { hand: [ward] }, dice });
    follow(ana, orders);
    expect([ana.area, ana.hand]).toEqual([marsh, hand]);
  });

  test("a rival's card is cancelled by the party that it is aimed at, and by no other", () => {
    const table = cast([on("target", EXPEL)], {
      target: { pick: "rival" },
      bo: { hand: [ward] },
      cy: { in: marsh, hand: [ward] },
    });
    table.ana.picks("cy");
    follow(table.bo, orders);
    follow(table.cy, orders);
    expect([table.bo.hand, table.cy.hand]).toEqual([[ward], []]);
  });
});

test("an interruption that only gains cards is played, and one that does more is asked about", () => {
  const will = answer("will", "play", [draw(2)]);
  const { bo } = cast([combat(1)], { bo: { hand: [will] }, decks: { advantage: [gem, key] } });
  follow(bo, habits("freeCards"));
  expect(bo.hand).toEqual([gem, key]);

  const swap = answer("swap", "play", [draw(2), { do: "discard", count: 1, random: true }]);
  expect(isAsked(cast([combat(1)], { bo: { hand: [swap] } }).bo, habits("freeCards"))).toBe(true);
});

test("take the loser's card", () => {
  const { ana } = duel({ bo: { hand: [coin] }, dice: [3, 1] });
  expect(isAsked(ana)).toBe(true);
  expect(follow(ana, habits("takeCard"))).toEqual([note("takeCard")]);
  expect(ana.hand).toEqual([coin]);
});

test("my weakest character dies first: the one who adds the least Combat and Speed, its text included", () => {
  const admiral = character("admiral", { passives: [{ stat: "combat", amount: { each: 1, per: "character" } }] });
  const { ana } = meeting([ogre], { ana: { party: [scout, admiral, monk] }, dice: [1, 6] });
  expect(follow(ana, habits("weakestDies"))).toEqual([note("weakestDies", { cards: [monk] })]);
  expect(ana.party).toEqual([scout, admiral]);
});

describe("give up what I need least", () => {
  const orders = habits("giveUpLeast");

  test("the least useful cards are discarded", () => {
    const { ana, card } = cast([{ do: "discard", count: 2 }], { ana: { hand: [coin, strike, gem] } });
    expect(follow(ana, orders)).toEqual([note("giveUpLeast", { cards: [coin, gem], about: card })]);
    expect(ana.hand).toEqual([strike]);
  });

  test("the character with nothing to pay for is exhausted, and the weakest is nullified", () => {
    const bolt = instant("bolt", "combat", [combat(3)], { type: "magic" });
    const fates = [
      { do: "exhaust", which: "one" },
      { do: "nullify", which: "one" },
    ];
    const { ana } = cast(fates, { ana: { party: [mage, knight], hand: [bolt] } });
    follow(ana, orders);
    expect([ana.exhausted, ana.nullified]).toEqual([[knight], [mage]]);
  });
});

describe("take what helps most when an encounter offers a choice", () => {
  const orders = habits("eventChoices");
  const choose = (...branches) => [{ do: "choose", branches }];

  test("a gain is taken over a loss", () => {
    const fork = event("fork", choose([{ do: "discard", count: 1 }], [draw(1)]));
    const { ana } = meeting([fork], { ana: { hand: [coin] }, decks: { advantage: [gem] } });
    expect(follow(ana, orders)).toEqual([note("eventChoices", { about: fork })]);
    expect(ana.hand).toEqual([coin, gem]);
  });

  test("a choice with a life at stake, or on the player's own card, is asked", () => {
    expect(isAsked(meeting([event("cliff", choose([{ do: "kill", which: "one" }], [EXPEL]))]).ana, orders)).toBe(true);
    expect(isAsked(cast(choose([combat(1)], [speed(1)])).ana, orders)).toBe(true);
  });
});

test("an area is let go, unless it is the only place for one of my missions", () => {
  const seeking = (areas) => {
    const table = scene({
      turn: "movement",
      areas,
      bo: { hand: [coin], missions: [errand] },
      decks: { area: [area("isle")] },
    });
    table.ana.does("seek");
    table.ana.picks(crypt);
    return table.bo;
  };
  expect(isAsked(seeking([crypt, marsh, heath, area("moor")]), habits("letAreasGo"))).toBe(true);
  const bo = seeking([crypt, marsh, heath, tower]);
  expect([follow(bo, habits("letAreasGo")), bo.hand]).toEqual([[note("letAreasGo", { about: crypt })], [coin]]);
});

test("decline trades", () => {
  const bazaar = area("bazaar", { trade: true });
  const { ana, bo } = scene({ turn: "interaction", ana: { in: bazaar, hand: [coin] }, bo: { in: bazaar } });
  ana.does("trade bo", `give ${coin}`, "send");
  expect(isAsked(bo)).toBe(true);
  expect(follow(bo, habits("declineTrades"))).toEqual([note("declineTrades")]);
  expect([ana.hand, bo.hand]).toEqual([[coin], []]);
});

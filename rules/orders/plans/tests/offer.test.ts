import { describe, expect, test } from "vitest";
import { viewFor } from "../../..";
import {
  area,
  character,
  coin,
  crypt,
  drill,
  errand,
  foe,
  gem,
  grove,
  heath,
  inRuins,
  instant,
  knight,
  market,
  marsh,
  mission,
  monk,
  newGame,
  porter,
  scene,
  scout,
  squire,
  strike,
} from "../../../testing";
import { filePlan, NO_ORDERS, offerLater, offerPlan } from "../..";

const slots = (player) => player.planOffer.map(({ kind, round }) => `${kind} ${round}`);
const suggested = (player, kind) => player.planOffer.find((step) => step.kind === kind).suggested;

describe("the offer", () => {
  test("runs across the round's end from the open question, and stops before a Movement that waits on a reward", () => {
    const table = scene({ from: "movement" });
    expect(slots(table.ana)).toEqual(["movement 1", "interaction 1", "reward 1", "reset 2", "pickUp 2"]);
    table.ana.movesTo(marsh);
    expect(slots(table.ana)).toEqual(["interaction 1", "reward 1", "reset 2", "pickUp 2"]);
  });

  test("leaves the rest of the cycle for the player to add, filled in, and all of it can be filed", () => {
    const table = scene({ from: "movement" });
    table.ana.movesTo(marsh);
    const later = offerLater(table.set, table.ana.view, NO_ORDERS);
    expect(later.map(({ kind, round }) => `${kind} ${round}`)).toEqual(["movement 2"]);
    expect(later[0].suggested).not.toEqual([]);
    const steps = [...table.ana.planOffer, ...later].map(({ kind, round, suggested }) => ({
      kind,
      round,
      orders: suggested,
    }));
    expect(filePlan(table.set, table.ana.view, steps).steps.at(-1)).toMatchObject({ kind: "movement", round: 2 });
  });

  test("skips the rest of a round that is spent resting", () => {
    const table = scene({ from: "movement" });
    table.ana.rests();
    expect(slots(table.ana)).toEqual(["reset 2", "pickUp 2", "movement 2", "interaction 2", "reward 2"]);
  });

  test("stops at the Crisis", () => {
    const table = scene({ from: "movement", crisisRound: 1 });
    expect(slots(table.bo)).toEqual(["movement 1", "interaction 1", "reward 1"]);
  });

  test("has a step for areas only at a full table, and for revealing only when a mission could allow it", () => {
    const table = scene({ from: "movement", areas: [marsh, heath, grove, market], ana: { missions: [errand] } });
    expect(slots(table.ana)).toEqual(expect.arrayContaining(["areas 1", "reveal 2"]));
    expect(slots(table.bo)).not.toContain("reveal 2");
  });

  test("comes straight after set-up, with the cards kept and no Movement, as no area is dealt yet", () => {
    const table = newGame();
    expect(table.ana.planOffer).toEqual([]);
    const [givenUp, ...kept] = table.ana.hand;
    table.ana.picks(table.ana.may("pickCard")[0], givenUp);
    expect(slots(table.ana)).toEqual(["reset 1", "pickUp 1", "interaction 1", "reward 1"]);
    expect(table.ana.planOffer[0].choices.filter((order) => order.do === "play").map(({ card }) => card)).toEqual(kept);
    expect(table.waiting).toEqual({ bo: "keepCharacter" });
  });

  test("is empty for a spectator", () => {
    const { set, state } = scene({ from: "movement" });
    expect(offerPlan(set, viewFor(set, state, "spectator"), NO_ORDERS)).toEqual([]);
  });
});

describe("it is filled in", () => {
  test("with the cards worth playing, the best area first, and a rest before an area that gives nothing", () => {
    const supply = instant("supply", "reset", [{ do: "draw", count: 2 }]);
    const table = scene({ from: "reset", areas: [marsh, grove], ana: { hand: [supply] }, decks: { area: [crypt] } });
    expect(suggested(table.ana, "reset")).toEqual([{ do: "play", card: supply }]);
    const movement = suggested(table.ana, "movement");
    expect([movement[0], movement.at(-1)]).toMatchObject([{ do: "move", area: grove }, { do: "rest" }]);
    expect(movement.filter((order) => order.do === "move")).toHaveLength(1);
  });

  test("for the party as the steps before will leave it", () => {
    const calm = { table: [0, 0, 0, 0, 0, 0] };
    const inn = area("inn", { ...calm, rewards: { recruit: true } });
    const shop = area("shop", { ...calm, rewards: { advantages: 2 } });
    const poster = instant("poster", "reset", [{ do: "recruit" }]);
    const nextMove = (party) => {
      const table = scene({ from: "reset", areas: [inn, shop], ana: { party, hand: [poster] } });
      return suggested(table.ana, "movement")[0].area;
    };
    expect(nextMove([monk, scout])).toBe(inn);
    expect(nextMove([monk, scout, squire])).toBe(shop);
  });

  test("with a mission at some odds and, while it is being fought, a return to it in case it fails", () => {
    const hunt = mission("hunt", { steps: [inRuins(foe(3))] });
    const ana = { in: crypt, party: [knight], missions: [hunt], hand: [strike] };
    const table = scene({ from: "exploration", areas: [grove], ana, dice: [1] });
    const [attempt] = suggested(table.ana, "reward");
    expect(attempt).toMatchObject({ do: "attempt", card: hunt });
    expect(attempt.percent).toBeLessThan(72);
    table.ana.tries(hunt);
    expect(table.ana.asked).toBe("fight");
    expect(suggested(table.ana, "movement").slice(0, 2)).toMatchObject([{ area: crypt, card: hunt }, { area: grove }]);
  });

  test("with an attack on a weak rival who has cards, and none on a strong one", () => {
    const table = scene({
      from: "movement",
      areas: [grove],
      ana: { party: [knight] },
      bo: { party: [squire], hand: [coin] },
      cy: { party: [monk, scout, porter, character("giant", { combat: 9 })], hand: [gem] },
    });
    expect(suggested(table.ana, "interaction")).toMatchObject([{ do: "attack", seat: 1 }]);
  });
});

describe("filing", () => {
  const file = (table, ...steps) => filePlan(table.set, table.ana.view, steps);
  const resting = { kind: "movement", round: 1, orders: [{ do: "rest" }] };

  test.each([
    ["stepNotOpen", [{ ...resting, round: 2 }]],
    ["stepNotOpen", [resting, { kind: "reset", round: 3, orders: [] }]],
    ["stepNotOpen", [{ kind: "reset", round: 1, orders: [] }]],
    ["repeatedStep", [resting, resting]],
    ["orderNotOffered", [{ ...resting, orders: [{ do: "draw" }] }]],
    ["orderNotOffered", [{ ...resting, orders: [{ do: "move", area: "nowhere" }] }]],
    ["orderNotOffered", [{ ...resting, orders: [{ do: "move", area: marsh, percent: 50 }] }]],
    ["orderNotOffered", [{ kind: "reset", round: 2, orders: [{ do: "play", card: coin }] }]],
    ["orderNotOffered", [{ kind: "interaction", round: 1, orders: [{ do: "attack", seat: 0, percent: 0 }] }]],
  ])("is refused as %s for %j", (refusal, steps) => {
    const table = scene({ from: "movement", ana: { hand: [drill] }, bo: { hand: [coin] } });
    expect(file(table, ...steps)).toEqual({ refusal });
  });

  test("keeps the rest of a plan whose first step passed while it was being read", () => {
    const table = scene({ from: "movement" });
    const late = { kind: "reset", round: 1, orders: [] };
    expect(file(table, { ...late, round: 2 }, resting, late).steps).toMatchObject([
      resting,
      { kind: "reset", round: 2 },
    ]);
  });
});

import { describe, expect, test } from "vitest";
import {
  answer,
  character,
  coin,
  combat,
  creature,
  crypt,
  duel,
  foe,
  inRuins,
  instant,
  knight,
  LOSE_TURN,
  meeting,
  mission,
  monk,
  on,
  scene,
  speed,
  squire,
  strike,
  wolf,
} from "../../testing";
import { follow, habits, isAsked } from "./testing/follow";

// Ana has Combat 3. Against a creature, a lead of 0 wins 58% of the time, of 1 72%, of 2 83% and of 3 92%.
const [cub, bear, troll] = [creature("cub", 2), creature("bear", 5), creature("troll", 6)];
const jab = instant("jab", "combat", [combat(1)]);
const smash = instant("smash", "combat", [combat(4)]);
const berserker = character("berserker", {
  combat: 3,
  abilities: [{ timing: "combat", cost: "exhaust", effects: [combat(1)] }],
});
const WIN = [6, 1];
const BELOW_60 = { kind: "combatCards", percent: 60 };

describe("play combat cards below 60%, the fewest that get me there", () => {
  const orders = habits(BELOW_60);

  test("at 72% the cards are kept, and nobody is asked", () => {
    const { ana } = meeting([cub], { ana: { hand: [strike] }, dice: WIN });
    expect(follow(ana, orders)).toEqual([{ type: "habitFollowed", habit: "combatCards", cards: [], odds: 26 / 36 }]);
    expect(ana.hand).toEqual([strike]);
  });

  test("at 58% the least card that is enough is played, and the note says what it cost", () => {
    const { ana } = meeting([wolf], { ana: { hand: [smash, jab, strike] }, dice: WIN });
    const [note] = follow(ana, orders);
    expect(note).toEqual({ type: "habitFollowed", habit: "combatCards", cards: [jab], played: jab, odds: 21 / 36 });
    expect(ana.hand).toEqual([smash, strike]);
  });

  test("one large card is fewer than two small ones", () => {
    const { ana } = meeting([bear], { ana: { hand: [jab, strike, smash] }, dice: WIN });
    follow(ana, orders);
    expect(ana.hand).toEqual([jab, strike]);
  });

  test("several are played when no one is enough", () => {
    const { ana } = meeting([bear], { ana: { hand: [jab, strike, coin] }, dice: WIN });
    follow(ana, orders);
    expect(ana.hand).toEqual([coin]);
  });

  test("the player's own percent holds", () => {
    const { ana } = meeting([wolf], { ana: { hand: [strike] }, dice: WIN });
    follow(ana, habits({ kind: "combatCards", percent: 50 }));
    expect(ana.hand).toEqual([strike]);
  });

  test("when nothing gets there, nothing is played and the player is asked", () => {
    const { ana } = meeting([troll], { ana: { hand: [strike, jab] } });
    expect(follow(ana, orders)).toEqual([]);
    expect([ana.asked, ana.hand]).toEqual(["fight", [strike, jab]]);
  });

  test("an ability is used before a card is spent", () => {
    const { ana } = meeting([wolf], { ana: { party: [berserker], hand: [strike] }, dice: WIN });
    expect(follow(ana, orders)[0]).toMatchObject({ played: berserker, exhausted: berserker, cards: [] });
    expect([ana.hand, ana.exhausted]).toEqual([[strike], [berserker]]);
  });

  test("each card is paid for by a character who leaves the next one payable", () => {
    const palm = instant("palm", "combat", [combat(2)], { type: "ki" });
    const bolt = instant("bolt", "combat", [combat(1)], { type: "magic" });
    const sage = character("sage", { skills: ["ki", "magic"] });
    const { ana } = meeting([bear], { ana: { party: [sage, monk], hand: [palm, bolt] }, dice: WIN });
    const paid = follow(ana, orders).map(({ played, exhausted }) => [played, exhausted]);
    expect(Object.fromEntries(paid)).toEqual({ [palm]: monk, [bolt]: sage });
  });

  test("an ability that costs a card is paid with the least useful one", () => {
    const stoker = character("stoker", {
      combat: 3,
      abilities: [{ timing: "combat", cost: "discard", effects: [combat(2)] }],
    });
    const windfall = instant("windfall", "reset", [{ do: "draw", count: 3 }]);
    const { ana } = meeting([wolf], { ana: { party: [stoker], hand: [windfall, coin] }, dice: WIN });
    expect(follow(ana, orders)[0]).toMatchObject({ played: stoker, cards: [coin] });
    expect(ana.hand).toEqual([windfall]);
  });

  test("a card is aimed where it gets there", () => {
    const dart = instant("dart", "combat", [{ do: "nullify", which: "target" }], {
      target: { pick: "character", of: "opponent" },
    });
    const { ana, bo } = duel({ ana: { hand: [dart] }, bo: { party: [squire, knight] }, dice: [2, 1] });
    follow(ana, orders);
    expect(bo.nullified).toEqual([knight]);
  });

  test("a card with a die of its own counts at its average", () => {
    const gamble = (upTo) =>
      instant("gamble", "combat", [
        {
          do: "roll",
          results: [
            { upTo, effects: [] },
            { upTo: 6, effects: [combat(9)] },
          ],
        },
      ]);
    // From 17%: a third of the time it is certain, which makes 44%; two thirds make 72%.
    expect(isAsked(meeting([troll], { ana: { hand: [gamble(4)] } }).ana, orders)).toBe(true);
    expect(isAsked(meeting([troll], { ana: { hand: [gamble(2)] } }).ana, orders)).toBe(false);
  });

  test("a card that costs a turn, or asks a further question, is left to the player", () => {
    const frenzy = instant("frenzy", "combat", [combat(5), LOSE_TURN]);
    const feint = instant("feint", "combat", [{ do: "choose", branches: [[combat(3)], [speed(3)]] }]);
    for (const card of [frenzy, feint])
      expect(isAsked(meeting([wolf], { ana: { hand: [card] } }).ana, orders)).toBe(true);
  });

  test("a rival's card is answered, when it has brought the chance down", () => {
    const sand = instant("sand", "combat", [on("opponent", combat(-2))]);
    const { ana, bo } = duel({ ana: { party: [knight, squire], hand: [strike] }, bo: { hand: [sand] }, dice: [2, 1] });
    follow(ana, orders);
    expect(ana.hand).toEqual([strike]);
    bo.plays(sand);
    follow(ana, orders);
    expect(ana.hand).toEqual([]);
  });

  test("a chain that the player began is theirs to finish", () => {
    const palm = instant("palm", "combat", [combat(3)], { type: "ki" });
    const { ana } = meeting([cub], { ana: { party: [monk, character("nun", { skills: ["ki"] })], hand: [palm] } });
    ana.plays(palm);
    expect([follow(ana, orders), ana.asked]).toEqual([[], "payer"]);
  });
});

describe("on a mission, play the fewest cards that bring my chance to 90%, or as near as they can", () => {
  const orders = habits(BELOW_60, "missionCards");
  function trying(task, hand, dice) {
    const quest = mission("quest", { steps: [inRuins(task), inRuins()] });
    const { ana } = scene({ turn: "exploration", ana: { in: crypt, missions: [quest], hand }, dice: [1, ...dice] });
    ana.tries(quest);
    return ana;
  }

  test("it goes past where the habit for other fights would stop", () => {
    const ana = trying(foe(2), [jab, strike, smash], WIN);
    expect(follow(ana, orders)[0]).toMatchObject({ habit: "missionCards", cards: [strike] });
    expect(ana.hand).toEqual([jab, smash]);
  });

  test("short of 90%, it plays all that help", () => {
    const ana = trying(foe(7), [jab, coin, strike], WIN);
    follow(ana, orders);
    expect(ana.hand).toEqual([coin]);
  });

  test("it plays an interruption that prepares for a Speed check, unless the check is safe", () => {
    const breath = answer("breath", { on: "attempt", whose: "yours" }, [speed(2)]);
    const handAfter = (over) => {
      const ana = trying({ do: "check", over }, [breath], [6]);
      follow(ana, orders);
      return ana.hand;
    };
    expect([handAfter(8), handAfter(5)]).toEqual([[], [breath]]);
  });

  test("it has nothing to say to another fight", () => {
    expect(isAsked(meeting([wolf], { ana: { hand: [strike] } }).ana, habits("missionCards"))).toBe(true);
  });
});

describe("use abilities that cost no card when my chance in a fight is below 90%", () => {
  const orders = habits(BELOW_60, "freeAbilities");

  test("at 72% the ability is used, and the cards are kept", () => {
    const { ana } = meeting([cub], { ana: { party: [berserker], hand: [strike] }, dice: WIN });
    expect(follow(ana, orders)[0]).toMatchObject({ habit: "freeAbilities", exhausted: berserker });
    expect(ana.hand).toEqual([strike]);
  });

  test("at 92% the character stays ready", () => {
    const { ana } = meeting([creature("mouse", 0)], { ana: { party: [berserker] }, dice: WIN });
    follow(ana, orders);
    expect(ana.exhausted).toEqual([]);
  });
});

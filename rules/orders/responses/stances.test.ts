import { describe, expect, test } from "vitest";
import {
  answer,
  CANCEL,
  cast,
  character,
  coin,
  combat,
  creature,
  crypt,
  duel,
  ESCAPE,
  foe,
  inRuins,
  instant,
  marsh,
  meeting,
  mission,
  monk,
  on,
  scene,
  speed,
  strike,
  wolf,
} from "../../testing";
import { follow, habits, isAsked, timeOut } from "./testing/follow";

const gnat = creature("gnat", 0);
const dragon = creature("dragon", 20);
const giant = character("giant", { combat: 9 });
const anyTime = instant("any-time", "interruption", [
  { do: "choose", branches: [[combat(2, "round")], [speed(2, "round")]] },
]);

describe("the stance `relevant`", () => {
  test("a combat card is worth a question in a fight that it could change", () => {
    expect(isAsked(meeting([wolf], { ana: { hand: [strike] } }).ana)).toBe(true);
  });

  test("it is worth none in a fight that is certain, either way", () => {
    expect(isAsked(meeting([gnat], { ana: { party: [giant], hand: [strike] } }).ana)).toBe(false);
    expect(isAsked(meeting([dragon], { ana: { hand: [strike] } }).ana)).toBe(false);
  });

  test("cards that are too weak alone count together", () => {
    const [first, second] = [instant("blow", "combat", [combat(5)]), instant("blow", "combat", [combat(5)])];
    expect(isAsked(meeting([dragon], { ana: { hand: [first] } }).ana)).toBe(false);
    expect(isAsked(meeting([dragon], { ana: { hand: [first, second] } }).ana)).toBe(true);
  });

  test("an escape is worth a question unless the creature is harmless, whatever is drawn with it", () => {
    const bolt = answer("bolt", "encounter", [ESCAPE, { do: "draw", count: 1 }]);
    expect(isAsked(meeting([wolf], { ana: { hand: [bolt] } }).ana)).toBe(true);
    expect(isAsked(meeting([gnat], { ana: { party: [giant], hand: [bolt] } }).ana)).toBe(false);
  });

  test("a card that weakens a rival is worth a question on their mission, and not in their other fights", () => {
    const jinx = instant("jinx", "interruption", [on("them", combat(-2))]);
    const quest = mission("quest", { steps: [inRuins(foe(3))] });
    const table = scene({
      turn: "exploration",
      ana: { in: crypt, missions: [quest] },
      bo: { hand: [jinx] },
      dice: [1],
    });
    expect(follow(table.bo)).toEqual([]);
    table.ana.tries(quest);
    expect(isAsked(table.bo)).toBe(true);

    const other = meeting([wolf], { bo: { hand: [jinx] }, dice: [3, 3] });
    follow(other.bo);
    expect(other.waiting).toEqual({});
  });

  test("a cancel is worth a question against an opponent's combat card, and not in a rival's fight with a creature", () => {
    const veto = answer("veto", { on: "play", whose: "rival" }, [CANCEL]);
    const fought = duel({ ana: { hand: [strike] }, bo: { hand: [veto] } });
    fought.ana.plays(strike);
    expect(isAsked(fought.bo)).toBe(true);

    const watched = meeting([wolf], { ana: { hand: [strike] }, bo: { hand: [veto] } });
    watched.ana.plays(strike);
    expect(isAsked(watched.bo)).toBe(false);
  });

  test.each([
    ["is asked about once the dice are down, if it would turn a loss", [1, 3], "moment"],
    ["is not asked about when the fight is won", [3, 1], null],
    ["is not asked about when the loss is beyond it", [1, 4], null],
  ])("a card that can be played at any time %s", (_, dice, asked) => {
    const { ana } = meeting([wolf], { ana: { hand: [anyTime] }, dice });
    expect(follow(ana)).toEqual([]);
    expect([ana.asked, ana.hand, ana.saw("fightDecided").length]).toEqual([asked, [anyTime], asked ? 0 : 1]);
  });

  test("a card whose use is unclear is asked about at the moment that it names", () => {
    const peek = answer("peek", "play", [{ do: "scout", at: "all" }]);
    expect(isAsked(cast([combat(1)], { bo: { hand: [peek] } }).bo)).toBe(true);
  });

  test("no stance passes a turn that has something else to decide", () => {
    const { ana } = scene({ turn: "interaction", ana: { in: marsh, hand: [anyTime] }, bo: { in: marsh } });
    expect(isAsked(ana, { stance: "never" })).toBe(true);
  });
});

describe("the stances `always` and `never`", () => {
  const certain = () => meeting([gnat], { ana: { party: [giant], hand: [strike] } }).ana;
  const close = (dice = []) => meeting([wolf], { ana: { hand: [strike] }, dice }).ana;

  test("`always` asks when nothing is at stake, and `never` passes when something is", () => {
    expect(isAsked(certain(), { stance: "always" })).toBe(true);
    expect(isAsked(close(), { stance: "never" })).toBe(false);
  });

  test("a card's own stance comes before the default", () => {
    expect(isAsked(certain(), { stance: "never", stances: { [strike]: "always" } })).toBe(true);
    expect(isAsked(close(), { stance: "always", stances: { [strike]: "never" } })).toBe(false);
    expect(isAsked(close(), { stances: { [coin]: "never" } })).toBe(true);
  });

  test("`always` asks even when a habit would answer", () => {
    expect(isAsked(close(), { ...habits("combatCards"), stances: { [strike]: "always" } })).toBe(true);
  });

  test("`never` stops the question, and not the habit", () => {
    const ana = close([6, 1]);
    follow(ana, { ...habits("combatCards"), stance: "never" });
    expect(ana.hand).toEqual([]);
  });
});

describe("when time runs out", () => {
  test("with no habit the player passes, and is told what they could have played", () => {
    const { ana } = meeting([wolf], { ana: { hand: [strike, coin] }, dice: [6, 1] });
    expect(timeOut(ana)).toEqual([{ type: "momentMissed", question: { kind: "fight" }, cards: [strike] }]);
    expect([ana.hand, ana.asked]).toEqual([[strike, coin], null]);
  });

  const palm = instant("palm", "combat", [combat(3)], { type: "ki" });
  const party = [monk, character("nun", { skills: ["ki"] })];

  test("a habit answers, to the end of its chain, even for a player who bluffs or wished to be asked", () => {
    const { ana } = meeting([wolf], { ana: { party, hand: [palm] }, dice: [6, 1] });
    const notes = timeOut(ana, { ...habits("combatCards"), stance: "always", bluff: true });
    expect(notes).toMatchObject([{ type: "habitFollowed", cards: [palm] }]);
    expect([ana.hand, ana.exhausted]).toEqual([[], [notes[0].exhausted]]);
  });

  test("a play that was left half made is dropped, and nothing is spent", () => {
    const { ana } = meeting([wolf], { ana: { party, hand: [palm] }, dice: [6, 1] });
    ana.plays(palm);
    expect(timeOut(ana)).toMatchObject([{ type: "momentMissed", cards: [palm] }]);
    expect([ana.hand, ana.exhausted]).toEqual([[palm], []]);
  });
});

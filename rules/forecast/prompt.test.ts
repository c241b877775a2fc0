import { describe, expect, test } from "vitest";
import { loadCardSet } from "../cards/parse";
import { defaultSet } from "../cards/sets";
import { encounterChance, forecastPrompt } from "./prompt";
import { expectAgreement } from "./testing/agreement";
import { laidOut, withEncounters } from "./testing/tables";

/** Combat 9 and Speed 7, and 2 more Combat when attacking. */
const party = ["kite-lancer", "rain-witch", "lookout"];
const near = (chance: number) => expect.closeTo(chance, 9);

/** Ana's forecast for an option, or as things stand. It must agree with playing the game out. */
function odds(layout, pick?: string) {
  const { set, state, sight } = laidOut({ ...layout, ana: { party, in: "the-idle-mill", ...layout.ana } });
  const { standing, options } = forecastPrompt(sight);
  const forecast = pick ? options.get(pick) : standing;
  if (forecast && forecast.unknown < 1) expectAgreement(set, state, forecast, { seat: 0, pick, budget: 50_000 });
  return forecast;
}

const crab = { from: "movement", guardians: { "wreckers-roost": "winch-crab" }, faceUp: ["wreckers-roost"] };
const duel = { from: "interaction", bo: { in: "the-idle-mill" } };
const reward = { from: "exploration", dice: [1] };

describe("entering an area", () => {
  test("a creature that is face up or scouted is a fight, with the cards that would help, best first", () => {
    const ana = { hand: ["belaying-pin", "gale-palm", "supply-drop"] };
    const faceUp = odds({ ...crab, ana }, "move:wreckers-roost");
    expect(faceUp).toMatchObject({ stake: "fight", win: near(21 / 36), draw: 0, death: near(1 / 36), unknown: 0 });
    expect(faceUp.contests).toMatchObject([{ stat: "combat", own: 9, against: 9, rival: null }]);
    expect(faceUp.helps.map(({ card, win }) => [card, Math.round(win * 36)])).toEqual([
      ["gale-palm", 33],
      ["belaying-pin", 30],
      ["rain-witch", 26],
    ]);
    expect(odds({ ...crab, ana, faceUp: [], scouted: crab.faceUp }, "move:wreckers-roost")).toEqual(faceUp);
  });

  test("passives count as they will in that area, against that creature", () => {
    const peak = { ...crab, guardians: { "thunder-anvil": "hungry-roc" }, faceUp: ["thunder-anvil"] };
    const { contests } = odds({ ...peak, ana: { party: ["cloud-herder", "harpooner"] } }, "move:thunder-anvil");
    expect(contests).toMatchObject([{ own: 3 + 4 + 2 + 2 + 2, against: 12 }]);
  });

  test("a scouted event that rolls has odds, and one that does not has none", () => {
    const scouting = (card) => ({ from: "movement", guardians: { undertown: card }, scouted: ["undertown"] });
    expect(odds(scouting("standing-fog"), "move:undertown")).toMatchObject({ stake: "hazard", lose: near(1 / 6) });
    expect(odds(scouting("floating-crate"), "move:undertown")).toBeUndefined();
  });

  test("a face-down guardian is any of the encounters that cannot be placed, whichever it really is", () => {
    const set = withEncounters(["winch-crab", "hungry-roc", "hungry-roc", "standing-fog", "cliff-lynx"]);
    for (const card of ["winch-crab", "hungry-roc"]) {
      const layout = {
        set,
        from: "movement",
        guardians: { "bamboo-deep": card },
        discards: { encounter: ["cliff-lynx"] },
      };
      expect(odds(layout, "move:bamboo-deep")).toMatchObject({
        stake: "guardian",
        win: near((21 / 36 + 2 + 5 / 6) / 4),
      });
    }
  });

  test("every shipped encounter is counted, but for what a hidden one's further encounters would do", () => {
    const set = loadCardSet({
      ...defaultSet.data,
      encounters: defaultSet.data.encounters.filter(({ id }) => id !== "loud-sneeze"),
    });
    const layout = { from: "movement", ana: { party: ["lookout", "purser"] }, guardians: { undertown: "stifler" } };
    expect(odds({ ...layout, set }, "move:undertown").unknown).toBe(0);
    const few = withEncounters(["loud-sneeze", "stifler", "hot-spring", "rotten-rope", "whale-song"]);
    expect(odds({ ...layout, set: few }, "move:undertown").unknown).toBeCloseTo(1 / 5);
  });

  test("the top of the area deck gets no number, and a discarded area gets its guardian's", () => {
    const set = withEncounters(["rigging-rats", "rigging-rats", "winch-crab", "hot-spring", "stifler"]);
    const layout = { set, from: "movement", discards: { area: ["bamboo-deep"] } };
    expect(odds(layout, "seek")).toMatchObject({ unknown: 1, win: 0 });
    expect(odds(layout, "seek:bamboo-deep").lose).toBeCloseTo(15 / 36 / 5);
  });

  test("choosing the area that makes room has no odds, as it changes none", () => {
    const areas = ["tether-quay", "chime-steps", "rainless-falls", "undertown"];
    const { sight } = laidOut({ from: "movement", areas, ana: { party }, order: ["ana", "bo"], moves: ["ana seek"] });
    expect(sight.prompt.question.kind).toBe("discardArea");
    expect(forecastPrompt(sight)).toEqual({ standing: null, options: new Map() });
  });
});

describe("fights", () => {
  test("an attack counts the attacker's passives, and can be drawn", () => {
    expect(odds(duel, "attack:1")).toMatchObject({
      ...{ win: near(30 / 36), draw: near(3 / 36), lose: near(3 / 36), death: 0 },
      contests: [{ own: 11, against: 8, rival: 1 }],
    });
  });

  test("a defender sees its own side, and what each interruption does", () => {
    const ana = { party: ["kite-lancer"], hand: ["turn-the-tables", "over-the-side"] };
    const attacked = { ...duel, ana, order: ["bo", "ana"], moves: ["bo attack:0"] };
    expect(odds(attacked)).toMatchObject({ win: 0, death: near(21 / 36), contests: [{ own: 3, against: 8 }] });
    expect(odds(attacked, "play:turn-the-tables").win).toBeCloseTo(10 / 36);
    expect(odds(attacked, "play:over-the-side")).toMatchObject({ draw: 1, death: 0 });
  });

  test.each(defaultSet.advantages.filter(({ timing }) => timing === "combat").map(({ id }) => id))(
    "%s changes the odds as it does the fight",
    (card) => {
      const layout = { ...duel, bo: { ...duel.bo, party: ["old-ballast", "toll-keeper"] }, moves: ["ana attack:1"] };
      const forecast = odds(
        {
          ...layout,
          ana: { hand: [card, "canary"], exhausted: ["rain-witch"], party: [...party.slice(0, 2), "bell-ringer"] },
        },
        `play:${card}`,
      );
      expect(forecast.win).toBeGreaterThan(15 / 36);
    },
  );

  test("an ability's own die is counted, even when it does harm", () => {
    const layout = { ...crab, ana: { party: ["tin-knight", "old-ballast"] }, moves: ["ana move:wreckers-roost"] };
    expect(odds(layout, "use:tin-knight:0").win).toBeCloseTo((2 / 6) * (6 / 36) + (4 / 6) * (35 / 36));
  });

  test("each target in a chain has its own odds", () => {
    const bo = { ...duel.bo, party: ["old-ballast", "toll-keeper"] };
    const ana = { hand: ["drowsy-dart"], exhausted: party.slice(0, 2) };
    const layout = { ...duel, bo, ana, moves: ["ana attack:1", "ana play:drowsy-dart"] };
    expect(odds(layout, "pickCard:old-ballast").win).toBe(1);
    expect(odds(layout, "pickCard:toll-keeper").win).toBeCloseTo(35 / 36);
  });

  test("a roll stands as it fell, against the chances of a reroll", () => {
    const ana = { party: ["lookout", "purser", "bailiff"], hand: ["second-wind", "greased-deck"] };
    const layout = { ...crab, ana, dice: [2, 5], moves: ["ana move:wreckers-roost"] };
    expect(odds(layout)).toMatchObject({ lose: 1, contests: [{ own: 9, ownDie: 2, against: 9, againstDie: 5 }] });
    expect(odds(layout, "play:second-wind").win).toBeCloseTo(2 / 6);
    expect(odds(layout, "play:greased-deck").win).toBeCloseTo(2 / 6);
  });
});

describe("attempts", () => {
  const strong = ["old-ballast", "anchor-smith", "wind-pilgrim", "falconer"];
  const shrine = { party: strong, in: "tilted-library" };

  test("every task must be passed, and a card is played in only one of them", () => {
    const ana = {
      ...shrine,
      party: [...strong.slice(0, 3), "lookout"],
      missions: ["the-mad-orrery"],
      hand: ["gale-palm"],
    };
    const forecast = odds({ ...reward, ana }, "attempt:the-mad-orrery");
    expect(forecast).toMatchObject({ stake: "attempt", win: near((21 / 36) ** 2) });
    expect(forecast.contests).toMatchObject([
      { own: 17, against: 17 },
      { own: 17, against: 17 },
    ]);
    expect(forecast.helps).toMatchObject([{ card: "gale-palm", win: near((21 / 36) * (33 / 36)) }]);
  });

  test("a card that must be paid cannot also be played", () => {
    const vault = (hand) =>
      odds({ ...reward, ana: { ...shrine, missions: ["the-sealed-vault"], hand } }, "attempt:the-sealed-vault");
    const hand = ["belaying-pin", "lullaby", "trawl-net"];
    expect(vault(hand).helps).toEqual([]);
    expect(vault([...hand, "supply-drop"]).helps).toMatchObject([{ card: "belaying-pin" }]);
  });

  test("the Crisis counts its rivals, its check, and a card played as it begins", () => {
    const ana = { party: strong, in: null, completed: ["hold-the-chain"], hand: ["deep-breath"] };
    const crisis = { from: "exploration", final: "the-still-king", crisisRound: 1, ana };
    expect(odds(crisis)).toMatchObject({
      win: near((3 / 6) * (26 / 36)),
      contests: [
        { own: 8, against: 11 },
        { own: 19, against: 18 },
      ],
    });
    expect(odds(crisis, "play:deep-breath").win).toBeCloseTo((5 / 6) * (33 / 36));
  });

  test("encounters are drawn without replacement, and what one gives helps with the next", () => {
    const set = withEncounters([
      "hot-spring",
      "updraught",
      "standing-fog",
      "winch-crab",
      "floating-crate",
      "floating-crate",
    ]);
    const ana = { in: "vane-temple", missions: ["carry-the-ember"], hand: ["lullaby"] };
    expect(odds({ ...reward, set, ana }, "attempt:carry-the-ember").unknown).toBe(0);
    const flock = { party: ["old-ballast", "harpooner", "falconer"], in: "bamboo-deep", missions: ["the-lost-flock"] };
    const events = withEncounters(["hot-spring", "alms-bowl", "standing-fog", "floating-crate", "whale-song"]);
    expect(odds({ ...reward, set: events, ana: flock }, "attempt:the-lost-flock").unknown).toBe(0);
  });

  test("when the deck runs out, the next encounter comes from the discards", () => {
    const encounter = ["winch-crab", "stifler", "rigging-rats"];
    const set = withEncounters([...encounter, "hot-spring", "whale-song"]);
    const layout = { ...reward, set, discards: { encounter }, guardians: { undertown: "whale-song" } };
    const { lose } = odds(
      { ...layout, ana: { in: "vane-temple", missions: ["carry-the-ember"] } },
      "attempt:carry-the-ember",
    );
    expect(lose).toBeCloseTo((1 / 3) * ((10 / 36 + 15 / 36) / 2));
  });

  test("what an unseen recruit would do is left unknown", () => {
    const set = withEncounters(["castaway", "tin-scarecrow", "hot-spring", "stale-air", "stale-air"]);
    const ana = { party: ["lookout"], in: "vane-temple", missions: ["carry-the-ember"] };
    expect(odds({ ...reward, set, ana }, "attempt:carry-the-ember").unknown).toBeCloseTo(1 / 5);
  });
});

describe("other rolls", () => {
  const set = withEncounters(["winch-crab", "hot-spring", "stifler", "standing-fog", "rigging-rats"]);

  test("exploring gives the chance of an encounter, and of reaching the reward", () => {
    const layout = { set, from: "exploration", ana: { party, in: "rainless-falls", hand: ["stray-breeze"] } };
    expect(odds(layout, "explore")).toMatchObject({ stake: "explore", lose: near((4 / 6) * (15 / 36 / 5)) });
    expect(encounterChance(laidOut(layout).sight, { do: "explore" })).toBe(4 / 6);
  });

  test("an exploration die can be weighed against its reroll", () => {
    const layout = { set, from: "exploration", dice: [3], ana: { in: "rainless-falls", hand: ["dowsing-rod"] } };
    expect(odds(layout).lose).toBeCloseTo(15 / 36 / 5);
    expect(odds(layout, "play:dowsing-rod").lose).toBeCloseTo((4 / 6) * (15 / 36 / 5));
  });

  test("a trap that has sprung can be weighed against cancelling it", () => {
    const traps = [["cargo-snare", "the-idle-mill", "bo"]];
    const layout = { from: "movement", traps, ana: { hand: ["canary"] }, moves: ["ana move:the-idle-mill", "bo rest"] };
    expect(odds(layout)).toMatchObject({ stake: "hazard", win: near(2 / 6), contests: [{ stat: "speed", own: 7 }] });
    expect(odds(layout, "play:canary").win).toBe(1);
  });

  test("a host's own EX reward and its branches have odds", () => {
    const check = { do: "check", over: 10, fail: [{ do: "kill", which: "one" }] };
    const host = (special) => {
      const areas = defaultSet.data.areas.map((area) => ({ ...area, rewards: { ...area.rewards, special } }));
      return { ...reward, set: loadCardSet({ ...defaultSet.data, areas }) };
    };
    expect(odds(host([check]), "special")).toMatchObject({ stake: "check", win: near(1 / 2), death: near(1 / 2) });
    const fight = { do: "fight", combat: 9, kind: "beast" };
    const choosing = {
      ...host([{ do: "choose", branches: [[fight], [{ do: "draw", count: 1 }]] }]),
      moves: ["ana special"],
    };
    expect(odds(choosing, "branch:0").win).toBeCloseTo(21 / 36);
    expect(odds(choosing, "branch:1")).toBeUndefined();
  });
});

import { expect, test } from "vitest";
import { viewFor } from "../../../rules";
import { defaultSet } from "../../../rules/cards/sets";
import { laidOut } from "../../../rules/forecast/testing/tables";
import { putState, stateIn } from "../../orders/testing/orders";
import { ACT, look, move, startedGame } from "../../testing/games";
import { siteForFile } from "../../testing/site";

const site = siteForFile({ cardSet: defaultSet });

const ODDS = "odds { stake win draw lose death unknown contests { stat own against rival } helps { card win } }";
const QUERY = `query($id: ID!) { game(id: $id) {
  goal { kind text mission area ${ODDS} }
  prompt { id ${ODDS} options { id encounterChance ${ODDS} } }
} }`;

const near = (ways: number) => expect.closeTo(ways / 36, 9);

test("a player is given the odds of each option and of the prompt, and a goal that is theirs alone", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const id = await startedGame([ana, bo]);
  const { state } = laidOut({
    from: "movement",
    ana: { party: ["kite-lancer", "purser", "lookout"], hand: ["gale-palm"], missions: ["hold-the-chain"] },
    bo: { missions: ["catch-a-star"] },
    guardians: { "wreckers-roost": "winch-crab" },
    faceUp: ["wreckers-roost"],
  });
  await putState(site, id, state);
  const optionOf = ({ prompt }, optionId) => prompt.options.find((option) => option.id === optionId);

  const moving = await ana.get(QUERY, { id });
  const fight = {
    ...{ stake: "FIGHT", win: near(21), draw: 0, lose: near(15), death: near(1), unknown: 0 },
    contests: [{ stat: "COMBAT", own: 9, against: 9, rival: null }],
    helps: [{ card: "gale-palm", win: near(33) }],
  };
  expect(moving.prompt.odds).toBeNull();
  expect(optionOf(moving, "move:wreckers-roost").odds).toEqual(fight);
  expect(optionOf(moving, "move:tether-quay")).toMatchObject({ odds: null, encounterChance: near(12) });
  expect(moving.goal).toMatchObject({
    ...{ kind: "ATTEMPT", mission: "hold-the-chain", area: "wreckers-roost", odds: { win: near(6) } },
    text: "step 1 of Hold the Chain at Wreckers’ Roost, now 17% (58% with Gale Palm)",
  });

  await ana.get(ACT, { input: { gameId: id, promptId: moving.prompt.id, optionIds: ["move:wreckers-roost"] } });
  const fighting = await ana.get(QUERY, { id });
  expect(fighting.prompt.odds).toEqual(fight);
  expect(optionOf(fighting, "play:gale-palm").odds).toMatchObject({ win: near(33), death: 0, contests: [{ own: 12 }] });

  const rival = await bo.get(QUERY, { id });
  expect(rival).toMatchObject({ prompt: null, goal: { kind: "SEEK", mission: "catch-a-star", odds: null } });
  expect(JSON.stringify(rival)).not.toMatch(/gale|chain/i);
});

test("when advice fails, that is logged once, and the player is still asked and can still move", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const id = await startedGame([ana, bo]);
  const { state } = laidOut({
    from: "movement",
    order: ["ana", "bo"],
    ana: { party: ["lookout"], missions: ["hold-the-chain"] },
  });
  // The rules run on with a card that is in two places, but no game can be imagined from such a view.
  state.parties[0].secretMissions = ["hold-the-chain", "hold-the-chain"];
  await putState(site, id, state);

  const { prompt, goal } = await look(ana, id);
  expect(goal).toBeNull();
  expect(prompt).toMatchObject({ question: { text: prompt.text }, why: { text: "" }, unplayable: [], missing: [] });
  for (const { label, odds, preview } of prompt.options) {
    expect([odds, preview.question.text, preview.action]).toEqual([null, label, label]);
  }
  await look(ana, id);
  expect(site.errors.splice(0)).toEqual([expect.stringContaining("Advice failed")]);
  await move(ana, id);
  expect((await stateIn(site, id)).parties[0].area).toBe("tether-quay");
});

test("a view's advice is worked out once, however often it is shown, and never serves another view", () => {
  const { state } = laidOut({ from: "movement", ana: { party: ["lookout"], missions: ["hold-the-chain"] } });
  const adviceTo = (seat) => site.server.services.adviser.on("game", defaultSet, viewFor(defaultSet, state, seat));
  expect(adviceTo(0).goal()).toMatchObject({ mission: "hold-the-chain" });
  expect(adviceTo(0).goal()).toBe(adviceTo(0).goal());
  expect(adviceTo(0).forecast()).toBe(adviceTo(0).forecast());
  expect(adviceTo(1).goal()).toBeNull();
});

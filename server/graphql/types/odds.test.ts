import { expect, test } from "vitest";
import { defaultSet } from "../../../rules/cards/sets";
import { laidOut } from "../../../rules/forecast/testing/tables";
import { putState } from "../../orders/testing/orders";
import { ACT, startedGame } from "../../testing/games";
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
    text: "Hold the Chain 1/2 at Wreckers’ Roost, now 17% (58% with Gale Palm)",
  });

  await ana.get(ACT, { input: { gameId: id, promptId: moving.prompt.id, optionIds: ["move:wreckers-roost"] } });
  const fighting = await ana.get(QUERY, { id });
  expect(fighting.prompt.odds).toEqual(fight);
  expect(optionOf(fighting, "play:gale-palm").odds).toMatchObject({ win: near(33), death: 0, contests: [{ own: 12 }] });

  const rival = await bo.get(QUERY, { id });
  expect(rival).toMatchObject({ prompt: null, goal: { kind: "SEEK", mission: "catch-a-star", odds: null } });
  expect(JSON.stringify(rival)).not.toMatch(/gale|chain/i);
});

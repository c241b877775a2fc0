import { beforeAll, expect, test } from "vitest";
import { fightOdds } from "../../rules/odds";
import { pick, stage } from "../orders/testing/orders";
import { ACT, glance } from "../testing/games";
import { siteForFile } from "../testing/site";
import type { Visitor } from "../testing/visitor";

const site = siteForFile();
let players: Visitor[];
beforeAll(async () => {
  players = await site.people("Ana", "Bo", "Cy");
});

const SIDE = "seat card combat die total";
const LOG = `query($id: ID!) { game(id: $id) { log(last: 100) { nodes {
  type text parts { card } seat otherSeats card area die fate isCrisis
  fight { attacker { ${SIDE} } defender { ${SIDE} } result margin isDeadly odds { win draw lose death } }
  check { speed die total over passed odds }
} } } }`;

const logOf = async (player, id) => (await player.get(LOG, { id })).log.nodes;
const lineOf = async (player, id, type) => (await logOf(player, id)).findLast((line) => line.type === type);

/** Answers each prompt with the first of `kinds` that it offers, until none does. */
async function answer(id, ...kinds) {
  for (const player of players) {
    const { prompt } = await glance(player, id);
    const [option] = kinds.flatMap((kind) => prompt?.options.filter((each) => each.kind === kind) ?? []);
    if (!option) continue;
    await player.get(ACT, { input: { gameId: id, promptId: prompt.id, optionIds: [option.id] } });
    return answer(id, ...kinds);
  }
}

const FARM = {
  ana: { party: ["fox", "cat", "deer"], in: "barn", missions: ["acorn"] },
  bo: { party: ["owl", "duck"], nullified: ["duck"], in: "barn", missions: ["bread"] },
  cy: { party: ["goat"], missions: ["corn"] },
  areas: ["barn", "field", "well"],
};

test("a fight's line holds both sums, the result and the odds, and only its two sides see what was stolen", async () => {
  const id = await stage(site, players, { ...FARM, bo: { ...FARM.bo, hand: ["beehive"] }, from: "interaction" });
  await pick(players[0], id, "attack:1");
  await answer(id, "PICK_CARD", "STEAL");

  const { fight, text, ...line } = await lineOf(players[2], id, "fightDecided");
  const [own, other] = [fight.attacker.die, fight.defender.die];
  expect(line).toMatchObject({ seat: 0, otherSeats: [1], card: null, check: null });
  expect(fight).toEqual({
    attacker: { seat: 0, card: null, combat: 18, die: own, total: 18 + own },
    defender: { seat: 1, card: null, combat: 6, die: other, total: 6 + other },
    result: "WON",
    margin: 12 + own - other,
    isDeadly: true,
    odds: fightOdds(12, "party"),
  });
  expect(text).toContain(`18 + ${own} = ${18 + own} against 6 + ${other} = ${6 + other}`);
  expect(await lineOf(players[2], id, "characterFate")).toMatchObject({ seat: 1, fate: "KILL" });
  expect(await lineOf(players[2], id, "expelled")).toMatchObject({ seat: 1, area: "barn" });

  const thefts = await Promise.all(players.map((player) => lineOf(player, id, "stole")));
  expect(thefts.map(({ card }) => card)).toEqual(["beehive", "beehive", null]);
});

test("a rival is told where a trap was laid, and not which; no line names a card that its text does not", async () => {
  const id = await stage(site, players, { ...FARM, ana: { ...FARM.ana, hand: ["rake"] }, from: "reset" });
  await answer(id, "PLAY", "PICK_CARD", "PICK_AREA");
  expect(await lineOf(players[0], id, "trapLaid")).toMatchObject({ seat: 0, card: "rake", area: "barn" });
  expect(await lineOf(players[1], id, "trapLaid")).toMatchObject({ seat: 0, card: null, area: "barn" });
  // Bo's own deal, from before the table was laid out, may hold a copy.
  const seen = (await logOf(players[1], id)).filter(({ type, seat }) => !(type === "dealt" && seat === 1));
  expect(JSON.stringify(seen)).not.toContain("rake");
  for (const { card, parts } of seen) expect([null, ...parts.map((part) => part.card)]).toContain(card);
});

test("a check's line holds its sum, its target and its odds", async () => {
  const ana = { ...FARM.ana, completed: ["peas"] };
  const id = await stage(site, players, { ...FARM, ana, crisisRound: 3, from: "exploration" });
  await pick(players[0], id, "attempt:cornucopia");

  const { check } = await lineOf(players[1], id, "checked");
  expect(check).toEqual({ speed: 4, die: check.die, total: 4 + check.die, over: 1, passed: true, odds: 1 });
  expect(await lineOf(players[1], id, "attempted")).toMatchObject({ card: "cornucopia", isCrisis: false });
});

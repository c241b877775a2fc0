import { eq } from "drizzle-orm";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { users, waits } from "../../db/schema";
import { prompts } from "../../rules";
import { defaultSet } from "../../rules/cards/sets";
import { laidOut } from "../../rules/forecast/testing/tables";
import { topics } from "../hub";
import * as api from "../orders/testing/orders";
import { TestClock } from "../testing/clock";
import { ACT, glance, INBOX, keenAnswer, look, move, playUntil, startedGame, WATCH } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, type Visitor } from "../testing/visitor";
import { apiPromptId } from "./prompt-ids";

const { asSuggested, lookAtOrders, offerTo, putState } = api;
// The clock stands still, so that two games have the same deadlines.
const site = siteForFile({ cardSet: defaultSet, now: new TestClock().now });
let ana: Visitor;
let bo: Visitor;
let cy: Visitor;
beforeAll(async () => {
  [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
});
afterEach(() => site.db.update(users).set({ habits: null, stance: "relevant" }));

const stateOf = (id) => api.stateIn(site, id);
const withoutIds = (game) => JSON.stringify(game).replaceAll(game.id, "");

/** Puts an interruption that can answer any moment in each seat's hand, so that all of them are asked. */
async function armEveryone(id) {
  const state = await stateOf(id);
  const cards = defaultSet.advantages.filter((card) => card.timing === "interruption" && card.type === "plot");
  for (const party of state.parties) party.hand = cards.map((card) => card.id);
  await putState(site, id, state);
}

test("a player is shown their own secrets, and no other seat's, deck's or the seed", async () => {
  const id = await startedGame([ana, bo]);
  const state = await stateOf(id);
  const game = await look(ana, id);
  const [own, rival] = state.parties;
  expect(game.table.parties[0]).toMatchObject({
    hand: own.hand,
    secretMissions: own.secretMissions,
    candidates: own.candidates,
  });
  const secrets = [
    rival.hand,
    rival.secretMissions,
    rival.candidates,
    Object.values(state.decks),
    state.final,
    state.seed,
  ]
    .concat(state.areas.map(({ guardian }) => guardian.card))
    .flat(2)
    .filter((secret) => !own.hand.includes(secret));
  const shown = JSON.stringify(game);
  expect(secrets.length).toBeGreaterThan(50);
  expect(secrets.filter((secret) => shown.includes(`"${secret}"`))).toEqual([]);
});

test("games that differ only in a rival's secret choices look the same, versions and prompt ids included", async () => {
  const views = [];
  for (const pick of [0, 1]) {
    const id = await startedGame([ana, bo]);
    for (const _ of ["character", "advantage"]) {
      const { prompt } = await glance(bo, id);
      await bo.get(ACT, { input: { gameId: id, promptId: prompt.id, optionIds: [prompt.options[pick].id] } });
    }
    views.push([withoutIds(await look(ana, id)), JSON.stringify(await stateOf(id))]);
  }
  expect(views[0][1]).not.toBe(views[1][1]);
  expect(views[0][0]).toBe(views[1][0]);
});

test("odds, goal and guidance are the same whatever the guardians, traps, decks and a rival's cards", async () => {
  const views = [];
  for (const [guardian, trap, card, mission, top] of [
    ["winch-crab", "cargo-snare", "gale-palm", "catch-a-star", "hot-spring"],
    ["standing-fog", "hornet-jar", "second-wind", "the-rim-race", "hungry-roc"],
  ]) {
    const id = await startedGame([ana, bo]);
    const { state } = laidOut({
      from: "movement",
      order: ["ana", "bo"],
      ana: { party: ["kite-lancer", "lookout"], hand: ["belaying-pin"], missions: ["carry-the-ember"] },
      bo: { in: "vane-temple", hand: [card], missions: [mission] },
      guardians: { undertown: guardian },
      traps: [[trap, "undertown", "bo"]],
      decks: { encounter: [top] },
    });
    await putState(site, id, state);
    const game = await look(ana, id);
    expect(game.goal.odds.lose).toBeGreaterThan(0);
    expect(game.prompt.options.find(({ area }) => area === "undertown")).toMatchObject({
      odds: { stake: "GUARDIAN" },
      preview: { warnings: [{ text: expect.stringContaining("trap") }] },
    });
    views.push(withoutIds(game));
  }
  expect(views[0]).toBe(views[1]);
});

test("a rival's half-made choice moves no version, and pushes nothing", async () => {
  const id = await startedGame([ana, bo]);
  const pushes = ana.connect().subscribe(WATCH, { id });
  await eventually(() => expect(pushes.values).toHaveLength(1));
  let hints = 0;
  site.server.services.hub.on(topics.view(id, (await ana.get("{ me { id } }")).id), () => hints++);

  await move(bo, id);
  expect(await look(ana, id)).toEqual(pushes.values[0]);
  await move(ana, id);
  await eventually(() => expect(pushes.values).toHaveLength(2));
  expect([hints, pushes.values[1].version]).toEqual([1, pushes.values[0].version + 1]);
});

test("at a moment, who is asked and who has passed is known to nobody else", async () => {
  const players = [ana, bo, cy];
  const id = await startedGame(players);
  await playUntil(players, id, (game) => game.prompt?.kind === "RESET");
  for (const player of players) await player.get(api.USUAL_STANCE, { stance: "ALWAYS" });
  await armEveryone(id);
  const askedAtMoment = async () => {
    const games = await Promise.all(players.map((player) => glance(player, id)));
    return players.filter((_, seat) => games[seat].prompt?.kind === "MOMENT");
  };
  let asked = [];
  while (asked.length < 2) {
    for (const player of players) {
      const { prompt, status } = await glance(player, id);
      expect(status).toBe("PLAYING");
      if (prompt && asked.length < 2) await player.get(ACT, { input: keenAnswer(id, prompt) });
      asked = await askedAtMoment();
    }
  }

  const others = players.filter((player) => player !== asked[0]);
  const seenByOthers = () => Promise.all(others.flatMap((player) => [look(player, id), player.get(INBOX)]));
  const before = await seenByOthers();
  expect(before[0].waitingOn).toEqual([]);
  expect(await look(asked[0], id)).toMatchObject({ isYourTurn: true, waitingOn: [] });
  expect((await site.db.select().from(waits).where(eq(waits.gameId, id))).map(({ isPrivate }) => isPrivate)).toEqual(
    asked.map(() => true),
  );
  await move(asked[0], id);
  expect((await look(asked[0], id)).isYourTurn).toBe(false);
  expect(await seenByOthers()).toEqual(before);
});

describe("with orders", () => {
  const CLOCKS = "dueAt seats { bankSeconds dueAt isResponding nudgeAt }";
  const seenByAna = async (id) => withoutIds(await lookAtOrders(ana, id, `${CLOCKS} ${api.PLAN_OFFER}`));
  const isResponse = (card) => ["interruption", "combat"].includes(defaultSet.advantage(card).timing);

  async function afterSetUp(players) {
    const id = await startedGame(players);
    await playUntil(players, id, (game) => ["RESET", "MOVEMENT"].includes(game.prompt?.kind));
    return id;
  }

  /** Swaps the rivals' hands with cards deep in the deck, for ones that they can or cannot respond with. */
  async function redeal(id, armed: boolean) {
    const state = await stateOf(id);
    const rivals = state.parties.slice(1);
    const pool = [...state.decks.advantage.slice(20), ...rivals.flatMap(({ hand }) => hand)];
    pool.sort((a, b) => Number(isResponse(b) === armed) - Number(isResponse(a) === armed));
    for (const party of rivals) party.hand = pool.splice(0, party.hand.length);
    state.decks.advantage = [...state.decks.advantage.slice(0, 20), ...pool];
    if (armed) [rivals[0].secretMissions, rivals[1].secretMissions] = rivals.map((it) => it.secretMissions).reverse();
    await putState(site, id, state);
  }

  /** Ana's views, one after each answer (unread with no bluff), while everyone meets, fights and explores, and shows no card. */
  async function watchRound(armed: boolean, bluffing: boolean) {
    const players = [ana, bo, cy];
    const id = await afterSetUp(players);
    for (const player of players) await player.get(api.BLUFF, { id, on: bluffing });
    await redeal(id, armed);
    const views = [];
    const kinds = new Set();
    for (let state = await stateOf(id); state.round === 1; state = await stateOf(id)) {
      const { id: promptId, seat, question, options, defaultIds } = prompts(defaultSet, state).at(-1);
      const bold = options.find(({ choice }) => choice.do === "move" || choice.do === "attack");
      const input = { gameId: id, promptId: apiPromptId(id, promptId), optionIds: bold ? [bold.id] : defaultIds };
      await players[seat].get(ACT, { input });
      views.push(bluffing && (await seenByAna(id)));
      if (seat !== 0) kinds.add(question.kind);
    }
    return { views, kinds: [...kinds] };
  }

  test("when every seat bluffs, games that differ in rivals' hands and missions look the same throughout", async () => {
    const [armed, unarmed] = [await watchRound(true, true), await watchRound(false, true)];
    expect(unarmed.kinds).toEqual(expect.arrayContaining(["moment", "fight"]));
    expect(unarmed.views).toEqual(armed.views);
    // Without the bluff, the rivals who hold nothing are not waited for.
    expect((await watchRound(false, false)).views.length).toBeLessThan(armed.views.length);
  }, 180_000);

  test("filing, changing and dropping orders moves nothing of a rival's, and pushes nothing to them", async () => {
    const id = await afterSetUp([ana, bo]);
    const [rival, planner] = (await glance(ana, id)).isYourTurn ? [ana, bo] : [bo, ana];
    const seen = () => Promise.all([lookAtOrders(rival, id, `${CLOCKS} ${api.PLAN_OFFER}`), rival.get(INBOX)]);
    const before = await seen();
    const hints = await Promise.all(
      [rival, planner].map(async (player) => {
        const heard = [];
        site.server.services.hub.on(topics.view(id, (await player.get("{ me { id } }")).id), () => heard.push(id));
        return heard;
      }),
    );
    const changes = [
      [api.FILE, asSuggested(id, await offerTo(planner, id))],
      [api.BLUFF, { id, on: true }],
      [api.STANCE, { id, card: defaultSet.interruptions[0].id, stance: "NEVER" }],
      [api.SET_HABITS, { habits: [{ kind: "TAKE_CARD" }] }],
      [api.USUAL_STANCE, { stance: "ALWAYS" }],
      [api.DROP, { id }],
    ];
    const { version } = await glance(planner, id);
    for (const [operation, variables] of changes) {
      await planner.get(operation, variables);
      expect(await seen()).toEqual(before);
    }
    expect((await glance(planner, id)).version).toBe(version + changes.length);
    await eventually(() => expect(hints[1]).toHaveLength(changes.length));
    expect(hints[0]).toEqual([]);
  });

  test("a move made by a plan looks to a rival just as it does made by hand", async () => {
    const views = [];
    for (const isPlanned of [true, false]) {
      const id = await afterSetUp([ana, bo]);
      await playUntil([ana, bo], id, (game) => game.prompt?.kind === "MOVEMENT" && game.seats[1].isYou);
      const input = keenAnswer(id, (await glance(bo, id)).prompt);
      const orders = [{ do: "MOVE", area: input.optionIds[0].replace("move:", "") }];
      if (isPlanned) await bo.get(api.FILE, { id, steps: [{ kind: "MOVEMENT", round: 1, orders }] });
      else await bo.get(ACT, { input });
      expect((await look(bo, id)).log.nodes.some(({ isOrder }) => isOrder)).toBe(isPlanned);
      views.push(await seenByAna(id));
    }
    expect(views[0]).toContain('"type":"moved"');
    expect(views[0]).toBe(views[1]);
  });
});

import { and, asc, eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { games, inputs, seats, users } from "../../db/schema";
import { apply, createGame } from "../../rules";
import { HABIT_KINDS } from "../../rules/orders";
import { shortSet } from "../../rules/testing/short-set";
import { lockGame } from "../games/game";
import { expireWait, resettle } from "../games/play";
import { ACT, deleteAccount, glance, INBOX, keenAnswer, look, openGame, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, refusalOf, Visitor } from "../testing/visitor";
import * as api from "./testing/orders";

const { BLUFF, DROP, FILE, HABITS, PLAN, SEEN, SET_HABITS, STANCE, USUAL_STANCE } = api;
const { asSuggested, lookAtOrders, offerTo, pick, putState, stage, stateIn } = api;

const site = siteForFile();
let ana: Visitor;
let bo: Visitor;
let cy: Visitor;
beforeEach(async () => {
  if (!ana) [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
  await site.db.update(users).set({ habits: null, stance: "relevant" });
  await site.db.update(games).set({ status: "CANCELLED" }).where(eq(games.status, "PLAYING"));
});

const FARM = {
  ana: { party: ["fox"], in: "barn", missions: ["acorn"] },
  bo: { party: ["owl"], in: "field", missions: ["bread"] },
  areas: ["barn", "field", "well"],
  decks: { encounter: Array(6).fill("snail"), advantage: Array(6).fill("beehive"), character: ["cat", "deer"] },
};
const holding = (name, hand) => ({ [name]: { ...FARM[name], hand } });
/** Ana is to move, and then Bo. */
const atMovement = (more = {}) => stage(site, [ana, bo], { ...FARM, from: "movement", ...more });
const goTo = (area, round = 1) => ({ kind: "MOVEMENT", round, orders: [{ do: "MOVE", area }] });
const passing = (kind, round = 1) => ({ kind, round, orders: [] });

const BELOW_60 = [{ kind: "COMBAT_CARDS", percent: 60 }];

/** Ana has attacked Bo at even odds, and he is asked for a combat card. */
async function attacked(hand = ["pitchfork"], prepare = async (_id) => {}) {
  const id = await stage(site, [ana, bo], { ...FARM, bo: { ...FARM.bo, in: "barn", hand }, from: "interaction" });
  await prepare(id);
  await pick(ana, id, "attack:1");
  return id;
}

const inputsOf = (id) => site.db.select().from(inputs).where(eq(inputs.gameId, id)).orderBy(asc(inputs.position));
const notesOf = (game) => game.log.nodes.filter(({ isOrder }) => isOrder);
const typesIn = (game) => game.log.nodes.map(({ type }) => type);
const seatIs = (id, index) => and(eq(seats.gameId, id), eq(seats.index, index));
const reasonOf = async (result) => refusalOf(await result).reason;
const underLock = (id, run) => {
  const { services } = site.server;
  return services.transaction(async (tx) => run(services, tx, await lockGame(tx, id)));
};
const expire = (id, seat) => underLock(id, (services, tx, game) => expireWait(services, tx, game, game.seats[seat]));

describe("plans", () => {
  test("a plan answers in the move that raises its prompt, with no wait and no notification", async () => {
    const id = await atMovement();
    expect(await lookAtOrders(bo, id)).toMatchObject({ plan: null, needsPlan: true });
    const filed = await bo.get(FILE, { id, steps: [goTo("well")] });
    expect(filed).toMatchObject({ needsPlan: false, plan: { text: expect.stringContaining("Well") } });
    expect(filed.plan.steps).toMatchObject([{ status: "PENDING", orders: [{ do: "MOVE", area: "well", card: null }] }]);

    await pick(ana, id, "move:barn");
    const game = await lookAtOrders(bo, id);
    expect(game).toMatchObject({ needsPlan: true, plan: { steps: [{ status: "DONE" }] }, isYourTurn: false });
    expect(game.table.parties[1].area).toBe("well");
    expect(notesOf(game)).toMatchObject([{ type: "planFollowed", text: expect.stringContaining("Well") }]);
    expect(await inputsOf(id)).toContainEqual(expect.objectContaining({ optionIds: ["move:well"], source: "order" }));
    const told = (await bo.get(INBOX)).filter(({ game, kind }) => game.id === id && kind === "YOUR_TURN");
    expect(told).toEqual([]);
  });

  test("filing answers a prompt that is open, and repeating the request plays nothing twice", async () => {
    const id = await stage(site, [ana, bo], { ...FARM, ...holding("ana", ["clover", "clover"]), from: "reset" });
    const discard = { kind: "RESET", round: 1, orders: [{ do: "DISCARD", card: "clover" }] };
    const request = { id, steps: [discard], offerId: (await offerTo(ana, id)).id };
    const results = await Promise.all([1, 2, 3].map(() => ana.get(FILE, request)));
    expect(new Set(results.map(({ version }) => version)).size).toBe(1);
    const game = await lookAtOrders(ana, id);
    expect(game.table.parties[0].hand).toEqual(["clover"]);
    expect(game.prompt?.kind).not.toBe("RESET");
  });

  test("filing replaces, and dropping leaves the decision to be asked", async () => {
    const id = await atMovement();
    const first = await bo.get(FILE, { id, steps: [goTo("well"), passing("INTERACTION")] });
    const second = await bo.get(FILE, { id, steps: [goTo("barn")] });
    expect(second.plan.steps).toMatchObject([{ orders: [{ area: "barn" }] }]);
    const dropped = await bo.get(DROP, { id });
    expect(dropped).toMatchObject({ plan: null, needsPlan: true, version: first.version + 2 });
    expect(await bo.get(DROP, { id })).toEqual(dropped);
    expect((await bo.get(FILE, { id, steps: [goTo("barn")] })).plan).toEqual(second.plan);
    await bo.get(DROP, { id });
    await pick(ana, id, "move:barn");
    expect((await look(bo, id)).prompt).toMatchObject({ kind: "MOVEMENT", lapse: null });
  });

  test("a preview reads a draft back as it would be filed, in either language, and files nothing", async () => {
    const id = await atMovement();
    const PREVIEW = `query($id: ID!, $steps: [StepInput!]!) { game(id: $id) { planPreview(steps: $steps) { ${PLAN} } } }`;
    const before = await lookAtOrders(bo, id);
    const steps = [goTo("well")];
    const { planPreview } = await bo.get(PREVIEW, { id, steps });
    const chinese = await bo.with({ "accept-language": "zh-TW" }).get(PREVIEW, { id, steps });
    expect(chinese.planPreview.text).toContain("水井");
    expect(await reasonOf(bo.send(PREVIEW, { id, steps: [goTo("hills")] }))).toBe("orderNotOffered");
    expect(await lookAtOrders(bo, id)).toEqual(before);
    expect((await bo.get(FILE, { id, steps })).plan).toEqual(planPreview);
  });

  test("every choice of an offer can be filed as it was read", async () => {
    const id = await atMovement(holding("bo", ["rake", "beehive"]));
    const offer = await offerTo(bo, id);
    expect((await bo.get(FILE, asSuggested(id, offer))).plan.text).toBe(offer.text);
    const steps = offer.steps.map(({ kind, round, choices }) => ({ kind, round, orders: choices.slice(0, 20) }));
    const { plan } = await bo.get(FILE, { id, steps });
    expect(steps.flatMap(({ orders }) => orders).length).toBeGreaterThan(15);
    expect(plan.steps).toMatchObject(steps);
  });

  test("a lapsed step is asked, with its reason", async () => {
    const id = await atMovement();
    await bo.get(FILE, { id, steps: [goTo("well")] });
    const state = await stateIn(site, id);
    await putState(site, id, { ...state, areas: state.areas.filter(({ card }) => card !== "well") });
    await pick(ana, id, "move:barn");
    const game = await lookAtOrders(bo, id);
    expect(game.prompt).toMatchObject({ kind: "MOVEMENT", lapse: { text: expect.stringContaining("Well") } });
    expect(game.plan.steps).toMatchObject([{ status: "LAPSED", lapse: game.prompt.lapse }]);
    expect(typesIn(game)).toContain("planLapsed");
  });

  test("of a stale offer, the steps that have passed are left out, and if all have it is refused", async () => {
    const id = await atMovement();
    const { id: offerId } = await offerTo(ana, id);
    await pick(ana, id, "move:barn");
    expect(await reasonOf(ana.send(FILE, { id, offerId, steps: [goTo("well")] }))).toBe("stepNotOpen");
    const { plan } = await ana.get(FILE, { id, offerId, steps: [goTo("well"), passing("REWARD")] });
    expect(plan.steps).toMatchObject([{ kind: "REWARD", status: "PENDING" }]);
  });

  test("a plan drawn up before the final mission was revealed is refused, and the old plan stays", async () => {
    const id = await atMovement();
    const { plan } = await bo.get(FILE, { id, steps: [goTo("barn")] });
    const request = { id, steps: [goTo("well")], offerId: (await offerTo(bo, id)).id };
    await putState(site, id, { ...(await stateIn(site, id)), crisisRound: 3 });
    expect(await reasonOf(bo.send(FILE, request))).toBe("planOutdated");
    expect((await lookAtOrders(bo, id)).plan).toEqual(plan);
    await bo.get(FILE, { ...request, offerId: (await offerTo(bo, id)).id });
  });

  test("a bad plan is refused with its reason, and changes nothing", async () => {
    const id = await atMovement();
    await bo.get(FILE, { id, steps: [goTo("barn")] });
    const before = await lookAtOrders(bo, id);
    const of = (order) => ({ steps: [{ ...goTo("well"), orders: [order] }] });
    const cases = [
      ["emptyPlan", { steps: [] }],
      ["repeatedStep", { steps: [goTo("well"), goTo("barn")] }],
      ["stepNotOpen", { steps: [goTo("well", 7)] }],
      ["badOrder", { steps: [goTo("well", -1)] }],
      ["badOrder", { steps: Array(100).fill(goTo("well")) }],
      ["badOrder", of({ do: "MOVE" })],
      ["badOrder", of({ do: "REST", seat: 0 })],
      ["badOrder", of({ do: "ATTACK", seat: 0, percent: 101 })],
      ["badOrder", of({ do: "MOVE", area: "\0" })],
      ["orderNotOffered", of({ do: "MOVE", area: "nowhere" })],
      ["orderNotOffered", of({ do: "PLAY", card: "constructor" })],
      ["orderNotOffered", of({ do: "ATTACK", seat: 0, percent: 50 })],
      ["badId", { offerId: "mine" }],
      ["noSuchGame", { id: "none" }],
      ["ordersNeedPlay", { id: (await openGame([bo, ana])).id }],
    ];
    for (const [reason, change] of cases) {
      expect(await reasonOf(bo.send(FILE, { id, steps: [goTo("well")], ...change }))).toBe(reason);
    }
    expect(await lookAtOrders(bo, id)).toEqual(before);
  });

  test("nobody but a game's players can give orders in it", async () => {
    const id = await atMovement();
    const given = { id, steps: [goTo("well")], card: "pitchfork", on: true };
    for (const operation of [FILE, DROP, STANCE, BLUFF, SEEN]) {
      expect(await reasonOf(cy.send(operation, given))).toBe("noSuchGame");
      expect(await reasonOf(new Visitor(site).send(operation, given))).toBe("signedOut");
    }
  });

  test("in a paused game a plan is kept, and is followed when play resumes", async () => {
    const id = await atMovement();
    const pause = async (pausedAt) => {
      await site.db.update(games).set({ pausedAt }).where(eq(games.id, id));
      await underLock(id, resettle);
    };
    const input = keenAnswer(id, (await glance(ana, id)).prompt);
    await pause(new Date());
    expect(await reasonOf(ana.send(ACT, { input }))).toBe("gamePaused");
    expect((await ana.get(FILE, { id, steps: [goTo("well")] })).plan.steps[0].status).toBe("PENDING");
    await pause(null);
    expect((await look(ana, id)).table.parties[0].area).toBe("well");
  });

  test("two players who confirm every offer finish a game, whose inputs give its snapshot again", async () => {
    const id = await startedGame([ana, bo]);
    const { choices } = await ana.get(`{ habits { ${HABITS} } }`);
    const habits = choices.filter(({ isSuggested }) => isSuggested).map(({ kind }) => ({ kind }));
    for (const player of [ana, bo]) await player.get(SET_HABITS, { habits });
    while ((await glance(ana, id)).status === "PLAYING") {
      for (const player of [ana, bo]) {
        const offer = await offerTo(player, id);
        if (offer) await player.get(FILE, asSuggested(id, offer));
        const { prompt } = await glance(player, id);
        if (prompt) await player.get(ACT, { input: keenAnswer(id, prompt) });
      }
    }
    const stored = await inputsOf(id);
    expect(stored.filter(({ source }) => source === "order").length).toBeGreaterThan(8);
    const start = createGame(shortSet, { players: 2, seed: site.seed }).state;
    expect(stored.reduce((state, input) => apply(shortSet, state, input).state, start)).toEqual(
      await stateIn(site, id),
    );
    expect(await lookAtOrders(ana, id, api.PLAN_OFFER)).toMatchObject({
      plan: null,
      needsPlan: false,
      planOffer: null,
    });

    const LOG = `query($id: ID!, $first: Int, $after: String) { game(id: $id) { logLength
      log(first: $first, after: $after) { nodes { index isOrder text } pageInfo { hasNextPage endCursor } } } }`;
    const logs = [];
    for (const player of [ana, bo]) {
      const { log, logLength } = await player.get(LOG, { id, first: 1000 });
      expect(log.nodes.map(({ index }) => index)).toEqual([...Array(logLength).keys()]);
      const pages = [(await player.get(LOG, { id, first: 3 })).log];
      while (pages.at(-1).pageInfo.hasNextPage) {
        pages.push((await player.get(LOG, { id, first: 3, after: pages.at(-1).pageInfo.endCursor })).log);
      }
      expect(pages.flatMap(({ nodes }) => nodes)).toEqual(log.nodes);
      logs.push(log.nodes);
    }
    expect(logs.map((nodes) => nodes.some(({ isOrder }) => isOrder))).toEqual([true, true]);
    expect(new Set(logs.map((nodes) => nodes.filter(({ isOrder }) => !isOrder).length)).size).toBe(1);
  });

  test("a fault in one seat's orders asks that seat, and stops nobody's move or orders", async () => {
    const id = await stage(site, [ana, bo, cy], { ...FARM, cy: { party: ["frog"], in: "barn" }, from: "movement" });
    await bo.get(FILE, { id, steps: [goTo("well")] });
    const broken = { stances: {}, bluff: false, plan: { steps: [{ kind: "movement", round: 1, status: "pending" }] } };
    await site.db.update(seats).set({ orders: broken }).where(seatIs(id, 2));
    await pick(ana, id, "move:field");
    expect((await look(ana, id)).table.parties.map(({ area }) => area)).toEqual(["field", "well", "barn"]);
    expect((await look(cy, id)).prompt.kind).toBe("MOVEMENT");
    expect(site.errors.splice(0).map((line) => JSON.parse(line))).toMatchObject([{ gameId: id, seats: [2] }]);
    expect((await cy.get(DROP, { id })).plan).toBeNull();
    await pick(cy, id, "move:well");
  });
});

describe("habits", () => {
  test("a new account has none on; a choice is kept, with its percent, and is the account's alone", async () => {
    const fresh = await ana.get(`{ habits { ${HABITS} } }`);
    expect(fresh).toMatchObject({ hasChosen: false, stance: "RELEVANT" });
    expect(fresh.choices.map(({ isOn }) => isOn)).toEqual(HABIT_KINDS.map(() => false));
    const habits = [
      { kind: "TAKE_CARD", percent: null },
      { kind: "COMBAT_CARDS", percent: 75 },
    ];
    expect((await ana.get(SET_HABITS, { habits })).choices.filter(({ isOn }) => isOn)).toMatchObject([
      { kind: "COMBAT_CARDS", percent: 75, text: expect.stringContaining("75%") },
      { kind: "TAKE_CARD", percent: null },
    ]);
    expect(await bo.get(`{ habits { ${HABITS} } }`)).toEqual(fresh);
    expect(await ana.get(SET_HABITS, { habits: [] })).toEqual({ ...fresh, hasChosen: true });
  });

  test.each([
    [[{ kind: "TAKE_CARD" }, { kind: "TAKE_CARD" }]],
    [[{ kind: "TAKE_CARD", percent: 50 }]],
    [[{ kind: "COMBAT_CARDS", percent: 101 }]],
  ])("bad habits are refused (%#)", async (habits) => {
    expect(await reasonOf(ana.send(SET_HABITS, { habits }))).toBe("badHabit");
    expect((await ana.get(`{ habits { ${HABITS} } }`)).hasChosen).toBe(false);
  });

  test("a new habit answers the open prompts of all the account's games, while the rival changes theirs", async () => {
    const ids = [await attacked(), await attacked(), await attacked()];
    for (const id of ids) expect((await glance(bo, id)).prompt.kind).toBe("FIGHT");
    await Promise.all([bo, ana].map((player) => player.get(SET_HABITS, { habits: BELOW_60 })));
    for (const id of ids) {
      const game = await lookAtOrders(bo, id);
      expect(notesOf(game)[0]).toMatchObject({ type: "habitFollowed", text: expect.stringContaining("Pitchfork") });
      expect(typesIn(game)).toContain("fightDecided");
    }
  });

  test("deleting an account erases its habits, its stance and its orders", async () => {
    const di = await site.person("Di");
    const id = await stage(site, [ana, di], { ...FARM, from: "movement" });
    await di.get(SET_HABITS, { habits: [{ kind: "TAKE_CARD" }] });
    await di.get(USUAL_STANCE, { stance: "NEVER" });
    await di.get(FILE, { id, steps: [goTo("well")] });
    await deleteAccount(di);
    const [seat] = await site.db.select().from(seats).where(seatIs(id, 1));
    const [user] = await site.db.select().from(users).where(eq(users.id, seat.ownerId));
    expect([user.habits, user.stance, seat.orders]).toEqual([null, "relevant", null]);
  });
});

describe("stances", () => {
  test("they are listed for the cards that they apply to, and a card's own comes before the usual one", async () => {
    const id = await atMovement(holding("bo", ["pitchfork", "clover", "clover", "rake"]));
    await bo.get(USUAL_STANCE, { stance: "ALWAYS" });
    const usual = { card: "clover", stance: "ALWAYS", isOwn: false };
    const set = await bo.get(STANCE, { id, card: "pitchfork", stance: "NEVER" });
    expect(set.stances).toEqual([{ card: "pitchfork", stance: "NEVER", isOwn: true }, usual]);
    expect(await bo.get(STANCE, { id, card: "pitchfork", stance: "NEVER" })).toEqual(set);
    expect((await bo.get(STANCE, { id, card: "pitchfork" })).stances).toEqual([{ ...usual, card: "pitchfork" }, usual]);
    for (const card of ["rake", "fox", "__proto__", ""]) {
      expect(await reasonOf(bo.send(STANCE, { id, card, stance: "NEVER" }))).toBe("noStanceForCard");
    }
  });

  test.each([STANCE, USUAL_STANCE])("never passes a question that is open (%#)", async (operation) => {
    const id = await attacked();
    await bo.get(operation, { id, card: "pitchfork", stance: "NEVER" });
    expect(typesIn(await look(bo, id))).toContain("fightDecided");
    expect(typesIn(await look(bo, id))).not.toContain("played");
  });

  test("a bluffer is asked with nothing to play, until they stop bluffing", async () => {
    const id = await attacked(["rake"], (id) => bo.get(BLUFF, { id, on: true }));
    expect((await glance(bo, id)).prompt).toMatchObject({ kind: "FIGHT", options: [{ kind: "PASS" }] });
    expect((await bo.get(BLUFF, { id, on: false })).isBluffing).toBe(false);
    expect(typesIn(await look(bo, id))).toContain("fightDecided");
  });
});

describe("a private wait that runs out", () => {
  test("is passed, and its owner is told what they missed", async () => {
    const id = await attacked();
    expect(await expire(id, 1)).toBe(true);
    const game = await lookAtOrders(bo, id);
    expect(game.recap.lines[0]).toMatchObject({ kind: "MISSED", text: expect.stringContaining("Pitchfork") });
    expect(typesIn(game)).toContain("fightDecided");
    expect((await inputsOf(id)).filter(({ source }) => source === "timeout")).toHaveLength(1);
  });

  test("is answered by a habit, and the next question is left for its owner", async () => {
    await bo.get(USUAL_STANCE, { stance: "ALWAYS" });
    await bo.get(SET_HABITS, { habits: BELOW_60 });
    const id = await attacked(["pitchfork", "pitchfork"]);
    expect(await expire(id, 1)).toBe(false);
    const game = await look(bo, id);
    expect([game.table.parties[1].hand, game.prompt.kind]).toEqual([["pitchfork"], "FIGHT"]);
  });

  test("is no miss for a bluffer with nothing to play", async () => {
    const id = await attacked(["rake"], (id) => bo.get(BLUFF, { id, on: true }));
    expect(await expire(id, 1)).toBe(false);
    expect((await lookAtOrders(bo, id)).recap.lines.map(({ kind }) => kind)).not.toContain("MISSED");
  });

  test("is never an ordinary turn", async () => {
    const id = await atMovement();
    const before = await look(ana, id);
    expect(await expire(id, 0)).toBe(false);
    expect(await look(ana, id)).toEqual(before);
  });
});

describe("the recap", () => {
  test("tells what orders did and cost, and what came of it, until it has been seen", async () => {
    await bo.get(SET_HABITS, { habits: BELOW_60 });
    const id = await attacked(["pitchfork"], async (id) => expect((await lookAtOrders(bo, id)).recap).toBeNull());
    const { recap, version, logLength } = await lookAtOrders(bo, id);
    expect(recap).toMatchObject({ more: 0, from: 0, upTo: logLength });
    expect(recap.lines.slice(0, 2)).toMatchObject([
      { kind: "ORDER", text: expect.stringContaining("Pitchfork") },
      { kind: "PARTY", text: expect.stringContaining("Ana") },
    ]);
    expect((await lookAtOrders(bo.with({ "accept-language": "zh" }), id)).recap.lines[0].text).toContain("乾草叉");
    expect((await lookAtOrders(ana, id)).recap).toBeNull();

    const otherTab = bo
      .connect()
      .subscribe("subscription($id: ID!) { gameChanged(gameId: $id) { recap { more } } }", { id });
    await eventually(() => expect(otherTab.values).toHaveLength(1));
    const seen = await bo.get(SEEN, { id, upTo: recap.upTo });
    expect(seen).toMatchObject({ recap: null, version: version + 1 });
    await eventually(() => expect(otherTab.values.at(-1)).toEqual({ recap: null }));
    expect(await bo.get(SEEN, { id, upTo: 0 })).toEqual(seen);
    expect(await reasonOf(bo.send(SEEN, { id, upTo: -1 }))).toBe("badLineCount");
  });

  test("cannot be marked seen ahead of time, and the player's own move clears it", async () => {
    const id = await atMovement();
    await bo.get(FILE, { id, steps: [goTo("barn")] });
    await bo.get(SEEN, { id, upTo: 1_000_000 });
    await pick(ana, id, "move:barn");
    await pick(ana, id, "pass");
    expect((await lookAtOrders(bo, id)).recap.lines).toMatchObject([{ kind: "ORDER", round: 1 }]);
    await pick(bo, id, "pass");
    expect((await lookAtOrders(bo, id)).recap).toBeNull();
  });

  test("says that a bot played, which followed no order of the seat's owner", async () => {
    const id = await atMovement();
    await bo.get(FILE, { id, steps: [goTo("well")] });
    await site.db.update(seats).set({ controller: "bot" }).where(seatIs(id, 1));
    expect(await reasonOf(bo.send(FILE, { id, steps: [goTo("barn")] }))).toBe("planNeedsSeat");
    await pick(ana, id, "move:barn");
    const covered = { kind: "COVERED", round: 1, text: "A bot played for you in round 1." };
    await eventually(async () => expect((await lookAtOrders(bo, id)).recap?.lines[0]).toEqual(covered));
    expect(await lookAtOrders(bo, id, api.PLAN_OFFER)).toMatchObject({ needsPlan: false, planOffer: null });
    expect((await inputsOf(id)).filter(({ source }) => source === "order")).toEqual([]);
    await eventually(async () => expect((await glance(ana, id)).prompt).not.toBeNull());
  });
});

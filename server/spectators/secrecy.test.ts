import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { beforeAll, describe, expect, test } from "vitest";
import { games, waits } from "../../db/schema";
import { prompts } from "../../rules";
import { shortSet } from "../../rules/testing/short-set";
import { HOUR } from "../clocks/limits";
import { see, sleeps, tableForFile, timedGame } from "../clocks/testing/table";
import { apiPromptId } from "../games/prompt-ids";
import { BLUFF, pick, putState, STANCE, stage, stateIn } from "../orders/testing/orders";
import { ACT, glance, look, move, playUntil, startedGame } from "../testing/games";
import { SEAT, spectator } from "./testing/watch";

const table = tableForFile();
const { site, players } = table;

const LOG = `query($code: String!, $after: String) { watchedGame(code: $code) {
  log(first: 50, after: $after) { nodes { index type text card isOrder } pageInfo { endCursor hasNextPage } } } }`;

async function wholeLog({ visitor, code }, after = null) {
  const { nodes, pageInfo } = (await visitor.get(LOG, { code, after })).log;
  return pageInfo.hasNextPage ? [...nodes, ...(await wholeLog({ visitor, code }, pageInfo.endCursor))] : nodes;
}

describe("twin games, played to the end", () => {
  /** Ana wins, while Bo and Cy roam, fight and draw. Every card that is held or drawn is `card`, and none is ever shown. */
  async function watchWholeGame(card: string, isSwapped: boolean) {
    const id = await startedGame(players);
    for (const player of players) await player.get(BLUFF, { id, on: true });
    await playUntil(players, id, (game) => game.prompt?.kind === "RESET");
    const dealt = await stateIn(site, id);
    for (const party of dealt.parties) party.hand = party.hand.map(() => card);
    dealt.decks.advantage = dealt.decks.advantage.map(() => card);
    const [, bo, cy] = dealt.parties;
    if (isSwapped) [bo.secretMissions, cy.secretMissions] = [cy.secretMissions, bo.secretMissions];
    await putState(site, id, dealt);

    const watcher = await spectator(site, players[0], id);
    const views = [await watcher.look()];
    for (let state = dealt; state.phase !== "over"; state = await stateIn(site, id)) {
      const { id: promptId, seat, options, defaultIds } = prompts(shortSet, state)[0];
      const liked = seat === 0 ? ["reveal", "attempt", "explore", "move"] : ["attack", "draw", "explore", "move"];
      const [best] = liked.flatMap((kind) => options.filter(({ choice }) => choice.do === kind && choice.seat !== 0));
      const optionIds = best ? [best.id] : defaultIds;
      await players[seat].get(ACT, { input: { gameId: id, promptId: apiPromptId(id, promptId), optionIds } });
      views.push(await watcher.look());
    }
    const seenByAna = await look(players[0], id);
    return { views, pushes: watcher.pushes.values, hints: watcher.hints, log: await wholeLog(watcher), seenByAna };
  }

  const twins = [];
  beforeAll(async () => {
    twins.push(await watchWholeGame("clover", false), await watchWholeGame("pitchfork", true));
  }, 240_000);

  test("look the same to a spectator after every answer, in every push, and in the whole log", () => {
    const [one, other] = twins;
    expect(one.seenByAna.table.parties[1].hand).not.toEqual(other.seenByAna.table.parties[1].hand);
    expect(one.views.at(-1)).toMatchObject({ status: "FINISHED", winner: { index: 0 } });
    expect(other.views).toEqual(one.views);
    expect(other.pushes).toEqual(one.pushes);
    expect(other.log).toEqual(one.log);
  });

  test("raise a version, and send a hint and a push, for each change of the view and for nothing else", () => {
    const [{ views, pushes, hints }] = twins;
    const steps = views.slice(1).map((view, at) => ({
      rise: view.version - views[at].version,
      isNew: !isDeepStrictEqual({ ...view, version: 0 }, { ...views[at], version: 0 }),
    }));
    expect(steps.filter(({ rise, isNew }) => rise !== Number(isNew))).toEqual([]);
    const changes = steps.filter(({ isNew }) => isNew).length;
    expect(steps.length - changes).toBeGreaterThan(1);
    expect([hints.length, pushes.length]).toEqual([changes, changes + 1]);
  });

  test("keep their secrets after the end, when the players see all", () => {
    const [{ views, log, seenByAna }] = twins;
    const last = views.at(-1);
    expect(JSON.stringify(seenByAna)).toContain("clover");
    expect(JSON.stringify([views, log])).not.toMatch(/clover/i);
    expect(last.table.decks).toBeNull();
    for (const party of last.table.parties) {
      expect(party).toMatchObject({ hand: null, secretMissions: null, candidates: null });
    }
    expect(log.filter(({ type }) => type === "drew").length).toBeGreaterThan(0);
    expect(log.map(({ index }) => index)).toEqual([...Array(last.logLength).keys()]);
    expect(log.filter(({ isOrder }) => isOrder)).toEqual([]);
  });
});

test("face-down guardians, traps and the hidden final mission do not show", async () => {
  const views = [];
  for (const guardian of ["snail", "basket"]) {
    const id = await stage(site, players.slice(0, 2), {
      from: "movement",
      ana: { party: ["badger"] },
      bo: { party: ["fox"] },
      guardians: { barn: guardian },
      traps: [["rake", "barn", "bo"]],
    });
    views.push(await (await spectator(site, players[0], id)).look());
  }
  expect(views[0].table).toMatchObject({
    finalMission: null,
    areas: [{ guardian: { card: null }, traps: [{ owner: 1, card: null }] }],
  });
  expect(views[1]).toEqual(views[0]);
});

test("a half-made choice, and a change of orders, move nothing", async () => {
  const [ana, bo] = players;
  const id = await startedGame([ana, bo]);
  const { look, hints } = await spectator(site, ana, id);
  const before = await look();
  await move(bo, id);
  await bo.get(STANCE, { id, card: "clover", stance: "NEVER" });
  await bo.get(BLUFF, { id, on: true });
  expect(await look()).toEqual(before);
  await move(bo, id);
  expect(await look()).toMatchObject({ version: before.version + 1, waitingOn: [{ index: 0 }] });
  expect(hints).toHaveLength(1);
});

test("who is asked in private, who has answered, and until when, is not shown even on a live clock", async () => {
  const [ana, bo] = players;
  const armed = { party: ["badger"], hand: ["pitchfork"], in: "barn" };
  const id = await stage(site, [ana, bo], { from: "interaction", ana: armed, bo: { ...armed, party: ["fox"] } });
  const clock = { speed: "live", bankMs: HOUR, incrementMs: 0, capMs: HOUR } as const;
  await site.db.update(games).set({ clock }).where(eq(games.id, id));
  const { look } = await spectator(site, ana, id);
  await pick(ana, id, (await glance(ana, id)).prompt.options.find(({ kind }) => kind === "ATTACK").id);

  expect(await site.db.select().from(waits).where(eq(waits.gameId, id))).toMatchObject([
    { isPrivate: true, dueAt: expect.any(Date) },
  ]);
  const asked = await look();
  expect(asked).toMatchObject({ waitingOn: [], seats: Array(2).fill({ dueAt: null, isResponding: false }) });
  const [first, second] = (await glance(ana, id)).prompt ? [ana, bo] : [bo, ana];
  await move(first, id);
  expect((await glance(second, id)).prompt.kind).toBe("FIGHT");
  expect(await look()).toEqual(asked);
});

test("a seat tells nothing of its player's account, zone or hours, by a field, a deadline or a push", async () => {
  const [ana, bo] = players;
  const { fields } = await ana.get('{ __type(name: "Seat") { fields { name } } }');
  expect(fields.map(({ name }) => name).sort()).toEqual(SEAT.trim().split(/\s+/).sort());

  const id = await timedGame([ana, bo], "DAY");
  const { look, hints } = await spectator(site, ana, id);
  const [before, { dueAt }] = [await look(), await see(bo, id)];
  await sleeps(bo, "Asia/Taipei", 19, 4);
  expect((await see(ana, id)).seats[1]).toMatchObject({ timeZone: "Asia/Taipei", isAsleep: true });
  expect((await see(bo, id)).dueAt).not.toBe(dueAt);
  expect([await look(), hints]).toEqual([before, []]);
  expect(before.seats[1]).toMatchObject({
    playerId: null,
    timeZone: null,
    isAsleep: false,
    bankSeconds: null,
    dueAt: null,
    nudgeAt: null,
    handOverAt: null,
  });
});

test("a live clock, which no sleep hours stop, runs in public", async () => {
  const [ana, bo] = players;
  const id = await timedGame([ana, bo], "LIVE");
  const [shown, { bankSeconds, dueAt }] = [await spectator(site, ana, id), (await see(ana, id)).seats[1]];
  expect(dueAt).not.toBeNull();
  expect((await shown.look()).seats[1]).toMatchObject({ bankSeconds, dueAt });
});

import { eq } from "drizzle-orm";
import { beforeAll, expect, test } from "vitest";
import { snapshots, waits } from "../../db/schema";
import { defaultSet } from "../../rules/cards/sets";
import { topics } from "../hub";
import { ACT, glance, INBOX, keenAnswer, look, move, playUntil, startedGame, WATCH } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, type Visitor } from "../testing/visitor";

const site = siteForFile({ cardSet: defaultSet });
let ana: Visitor;
let bo: Visitor;
let cy: Visitor;
beforeAll(async () => {
  [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
});

const stateOf = async (id) => (await site.db.select().from(snapshots).where(eq(snapshots.gameId, id)))[0].state;
const withoutIds = (game) => JSON.stringify(game).replaceAll(game.id, "");

/** Puts an interruption that can answer any moment in each seat's hand, so that all of them are asked. */
async function armEveryone(id) {
  const state = await stateOf(id);
  const cards = defaultSet.advantages.filter((card) => card.timing === "interruption" && card.type === "plot");
  for (const party of state.parties) party.hand = cards.map((card) => card.id);
  await site.db.update(snapshots).set({ state }).where(eq(snapshots.gameId, id));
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

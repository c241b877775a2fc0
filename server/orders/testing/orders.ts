import { eq } from "drizzle-orm";
import { snapshots } from "../../../db/schema";
import type { GameState } from "../../../rules";
import { Game } from "../../../rules/engine/game";
import { advance } from "../../../rules/engine/procedures";
import { layOut } from "../../../rules/testing/layout";
import { shortSet } from "../../../rules/testing/short-set";
import { lockGame } from "../../games/game";
import { resettle } from "../../games/play";
import { ACT, glance, startedGame, VIEW } from "../../testing/games";
import type { Site } from "../../testing/site";
import type { Visitor } from "../../testing/visitor";

const ORDER = "do card ability area character seat percent unless";
export const PLAN = `text steps { kind round status text lapse { text } orders { ${ORDER} text } }`;
const OFFER = `id text steps { kind round text suggested { ${ORDER} } choices { ${ORDER} } }`;
const ORDERS = `
  plan { ${PLAN} } needsPlan isBluffing stances { card stance isOwn } logLength
  recap { lines { kind round text } more from upTo }`;

export const FILE = `mutation($id: ID!, $steps: [StepInput!]!, $offerId: ID) {
  filePlan(gameId: $id, steps: $steps, offerId: $offerId) { version ${ORDERS} prompt { kind } } }`;
export const DROP = `mutation($id: ID!) { dropPlan(gameId: $id) { version ${ORDERS} } }`;
export const STANCE = `mutation($id: ID!, $card: ID!, $stance: Stance) {
  setStance(gameId: $id, card: $card, stance: $stance) { version ${ORDERS} prompt { kind } } }`;
export const BLUFF = `mutation($id: ID!, $on: Boolean!) {
  setBluffing(gameId: $id, isBluffing: $on) { version isBluffing prompt { kind } } }`;
export const SEEN = `mutation($id: ID!, $upTo: Int) { markSeen(gameId: $id, upTo: $upTo) { version ${ORDERS} } }`;
export const HABITS = "hasChosen stance choices { kind text isOn percent isSuggested }";
export const SET_HABITS = `mutation($habits: [HabitInput!]!) { setHabits(habits: $habits) { ${HABITS} } }`;
export const USUAL_STANCE = "mutation($stance: Stance!) { setUsualStance(stance: $stance) { stance } }";

/** The table with the viewer's orders and recap. */
export const lookAtOrders = (player: Visitor, id: string, more = "") =>
  player.get(`query($id: ID!) { game(id: $id) { id ${VIEW} ${ORDERS} ${more} } }`, { id });
export const PLAN_OFFER = `planOffer { ${OFFER} }`;
export const offerTo = async (player: Visitor, id: string) =>
  (await player.get(`query($id: ID!) { game(id: $id) { ${PLAN_OFFER} } }`, { id })).planOffer;

/** The request that confirms an offer as it stands. */
export function asSuggested(id: string, offer) {
  const steps = offer.steps.map(({ kind, round, suggested }) => ({ kind, round, orders: suggested }));
  return { id, steps, offerId: offer.id };
}

/** Answers the player's open prompt with an option, given by its id. */
export async function pick(player: Visitor, gameId: string, optionId: string) {
  const { prompt } = await glance(player, gameId);
  return player.get(ACT, { input: { gameId, promptId: prompt.id, optionIds: [optionId] } });
}

export async function stateIn(site: Site, id: string): Promise<GameState> {
  return (await site.db.select().from(snapshots).where(eq(snapshots.gameId, id)))[0].state;
}

/** Replaces a running game's state, and lets the server catch up with it. */
export function putState({ server: { services } }: Site, id: string, state: GameState) {
  return services.transaction(async (tx) => {
    const game = await lockGame(tx, id);
    await tx.update(snapshots).set({ state }).where(eq(snapshots.gameId, id));
    await resettle(services, tx, game);
  });
}

/** A game of the short set that starts from a layout, as the tests of the rules do. */
export async function stage(site: Site, players: Visitor[], layout): Promise<string> {
  const id = await startedGame(players);
  const game = new Game(shortSet, layOut(shortSet, { final: "cornucopia", ...layout }));
  advance(game);
  await putState(site, id, game.state);
  return id;
}

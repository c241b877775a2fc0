import { createHash } from "node:crypto";
import { type CardSet, viewFor } from "../../rules";
import type { Stance } from "../../rules/orders/habits";
import { type Game, lockGame, type Seat, seatOf, stateOf } from "../games/game";
import { resettle } from "../games/play";
import { updateSeat } from "../games/seats";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { planFrom } from "./drafts";
import { checkSteps } from "./input";
import { type SeatOrders, seatOrdersOf } from "./seat-orders";
import { takesStance } from "./stances";

export interface Filing {
  gameId: string;
  steps: readonly unknown[];
  offerId?: string | null;
}

/** Gives a seat's new orders, or null to leave them. */
type Change = (orders: SeatOrders, at: { set: CardSet; game: Game; seat: Seat }) => SeatOrders | null;

/** Stores a change, and lets the new orders answer a prompt that is open. */
function changeOrders(services: Services, userId: string, gameId: string, change: Change): Promise<void> {
  return services.transaction(async (tx) => {
    const game = await lockGame(tx, gameId);
    const seat = seatOf(game, userId);
    const orders = change(seatOrdersOf(seat), { set: await services.cardSets.get(tx, game.cardSetId), game, seat });
    if (!orders) return;
    checkPlaying(game);
    await updateSeat(tx, seat, { orders });
    await resettle(services, tx, game);
  });
}

function checkPlaying(game: Game): void {
  if (game.status !== "PLAYING") throw new Refusal("ordersNeedPlay");
}

export async function fileSteps(services: Services, userId: string, { gameId, steps, offerId }: Filing): Promise<void> {
  const draft = { steps: checkSteps(steps), offerId: offerId ?? null };
  if (draft.steps.length === 0) throw new Refusal("emptyPlan", "steps");
  const filing = createHash("sha256").update(JSON.stringify(draft)).digest("base64url");
  await changeOrders(services, userId, gameId, (orders, { set, game, seat }) => {
    // Some of the plan may have been played since the first time, and must not be played again.
    if (orders.filing === filing && (draft.offerId !== null || !hasLapsed(orders))) return null;
    checkPlaying(game);
    if (seat.controller !== "person") throw new Refusal("planNeedsSeat");
    const plan = planFrom(set, viewFor(set, stateOf(game.snapshot), seat.index), draft);
    return { ...orders, plan, filing };
  });
}

/** With no offer to go by, the same steps after a lapse are taken as the player's wish to renew them. */
function hasLapsed({ plan }: SeatOrders): boolean {
  return plan?.steps.some(({ status }) => status === "lapsed") ?? false;
}

export function dropPlan(services: Services, userId: string, gameId: string): Promise<void> {
  return changeOrders(services, userId, gameId, ({ stances, bluff, plan }) => plan && { stances, bluff, plan: null });
}

/** With no stance, the card goes back to the account's usual one. */
export function setStance(
  services: Services,
  userId: string,
  { gameId, card, stance }: { gameId: string; card: string; stance?: Stance | null },
): Promise<void> {
  return changeOrders(services, userId, gameId, (orders, { set }) => {
    if (!takesStance(set, card)) throw new Refusal("noStanceForCard", "card");
    const { [card]: _replaced, ...others } = orders.stances;
    return { ...orders, stances: stance ? { ...orders.stances, [card]: stance } : others };
  });
}

export function setBluffing(services: Services, userId: string, gameId: string, bluff: boolean): Promise<void> {
  return changeOrders(services, userId, gameId, (orders) => ({ ...orders, bluff }));
}

import type { InputSource } from "../../db/schema";
import { type CardSet, type GameState, type Input, type RecordEntry, Recorder, settle } from "../../rules";
import { NO_ORDERS, type Orders } from "../../rules/orders/orders";
import type { Logger } from "../logger";
import { ordersOf, type SeatOrders } from "../orders/seat-orders";
import type { Game } from "./game";

/** How far the rules ran on from the stored snapshot. */
export interface Progress {
  set: CardSet;
  state: GameState;
  inputs: (Input & { source: InputSource })[];
  entries: RecordEntry[];
  /** By seat, each plan as it now stands. */
  plans: SeatOrders["plan"][];
}

/** What comes before the orders have their say: a deal, an answer, or nothing. */
export type Opening = Pick<Progress, "state" | "inputs" | "entries">;

/** Runs a game on from an opening for as long as orders, and prompts with nothing to choose, answer for it. */
export function runOn(logger: Logger, set: CardSet, game: Game, opening: Opening): Progress {
  const inForce = game.seats.map((seat) => (seat.controller === "person" ? ordersOf(seat) : null));
  const resigned = game.seats.filter(({ cover }) => cover === "resigned").map(({ index }) => index);
  let fault: unknown;
  for (const orders of fallbacks(inForce)) {
    try {
      const recorder = new Recorder(set, opening.state);
      const { state, inputs, plans } = settle(set, { ...opening.state, resigned }, recorder, orders);
      const asked = inForce.flatMap((own, seat) => (own === orders[seat] ? [] : seat));
      if (fault) logger.error({ err: fault, gameId: game.id, seats: asked }, "Orders failed, so their owner is asked");
      return {
        set,
        state,
        inputs: [...opening.inputs, ...inputs],
        entries: [...opening.entries, ...recorder.finish(state)],
        plans: storedPlans(game).map((plan, seat) =>
          inForce[seat] && !asked.includes(seat) ? (plans[seat] ?? null) : plan,
        ),
      };
    } catch (error) {
      fault ??= error;
    }
  }
  throw fault;
}

export function storedPlans({ seats }: Game): Progress["plans"] {
  return seats.map((seat) => ordersOf(seat).plan);
}

/** A fault in one seat's orders must not stop another's move, so fewer and fewer of them are trusted. */
function* fallbacks(inForce: (Orders | null)[]): Generator<(Orders | null)[]> {
  const askAlways = (own: Orders | null): Orders | null => own && { ...NO_ORDERS, stance: "always", bluff: own.bluff };
  yield inForce;
  for (const [seat, own] of inForce.entries()) if (own) yield inForce.with(seat, askAlways(own));
  yield inForce.map(askAlways);
  yield inForce.map(() => null);
}

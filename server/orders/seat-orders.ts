import { NO_ORDERS, type Orders } from "../../rules/orders/orders";
import type { Seat } from "../games/game";

/** What `seats.orders` holds. */
export type SeatOrders = Pick<Orders, "stances" | "bluff" | "plan"> & {
  /** A hash of the request that filed the plan, by which a repeat of it is known. */
  filing?: string;
};

export function seatOrdersOf({ orders }: Seat): SeatOrders {
  const { stances, bluff, plan } = NO_ORDERS;
  return orders ?? { stances, bluff, plan };
}

/** A seat's own orders together with its owner's, whether or not they are in force. */
export function ordersOf(seat: Seat): Orders {
  const { stances, bluff, plan } = seatOrdersOf(seat);
  return { habits: seat.owner?.habits ?? [], stance: seat.owner?.stance ?? NO_ORDERS.stance, stances, bluff, plan };
}

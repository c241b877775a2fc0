import { createHash, type Hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { RecordEntry } from "../../rules";
import { ordersOf } from "../orders/seat-orders";
import { isPerson, type Seat } from "./game";
import type { Progress } from "./progress";
import { viewOf } from "./views";

/** Raises a version only where the view changed: a push or a new version alone would give away a secret answer. */
export function shownToSeats(seats: Seat[], progress: Progress, logLength: number): Seat[] {
  let ofOpenTable: Hash | undefined;
  return seats.map((seat) => {
    if (!isPerson(seat)) return seat;
    const noteCount = noteCountAfter(seat, progress.entries);
    const plan = progress.plans[seat.index] ?? null;
    const { table, prompt, waitingOn } = viewOf(progress.set, progress.state, seat.index);
    const { open, ...covered } = table;
    // The largest part by far, and the same for everyone.
    ofOpenTable ??= createHash("sha256").update(JSON.stringify(open));
    const viewDigest = ofOpenTable
      .copy()
      .update(JSON.stringify([covered, prompt, waitingOn, logLength, noteCount, { ...ordersOf(seat), plan }]))
      .digest("base64url");
    if (viewDigest === seat.viewDigest) return seat;
    const hasMoved = progress.inputs.some((input) => input.seat === seat.index && input.source === "person");
    return {
      ...seat,
      viewDigest,
      version: seat.version + 1,
      noteCount,
      orders: seat.orders && !isDeepStrictEqual(plan, seat.orders.plan) ? { ...seat.orders, plan } : seat.orders,
      // Whoever moves is at the table, and sees what comes of it.
      seenLines: hasMoved ? logLength + noteCount : seat.seenLines,
    };
  });
}

export function noteCountAfter({ index, noteCount }: Seat, entries: RecordEntry[]): number {
  return noteCount + entries.filter((entry) => entry.kind === "note" && entry.seat === index).length;
}

import type { Party, Table } from "../types";

export type Status =
  "deciding" | "playing" | "ready" | "moved" | "done" | "next" | "afterYou" | "later" | "resting" | "lostTurn";

/** How far a rival is with this phase. It reads public facts alone, so it never shows who is asked for a response. */
export function statusOf(table: Table, party: Party, viewer: number | undefined, awaited: boolean): Status | null {
  const { phase, order, turn, parties } = table;
  if (phase === "OVER") return null;
  if (awaited) return "deciding";
  if (phase === "SETUP") return "ready";
  if (party.lostTurn) return "lostTurn";
  if (party.resting && phase !== "CRISIS") return "resting";
  if (party.seat === turn) return "playing";
  // Only some parties get an attempt in the Crisis.
  if (phase === "CRISIS") return null;
  const toCome = turn === null ? [] : order.slice(order.indexOf(turn));
  const queue = toCome.filter((seat) => seat === turn || !parties.some((each) => each.seat === seat && each.lostTurn));
  const place = queue.indexOf(party.seat);
  if (place < 0) return phase === "MOVEMENT" ? "moved" : "done";
  // Reset ends with a hire and a pick-up, out of order, so whoever comes after this turn may have played already.
  if (phase === "RESET") return null;
  if (queue[place - 1] === viewer) return "afterYou";
  return place === 1 ? "next" : "later";
}

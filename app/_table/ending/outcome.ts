import type { Party, Seat, Table } from "../types";

/** `unclaimed` is a game that the rules may have given to a player who had resigned. */
export type How = "final" | "crisis" | "fell" | "unclaimed" | "cancelled";

type Ranked = { seat: number; combat: { value: number }; missions: { card: string; completed: boolean }[] };

function completedBy({ missions }: Ranked): string[] {
  return missions.filter(({ completed }) => completed).map(({ card }) => card);
}

/** How a game ended. One that ended before its table did was cancelled. */
export function howItEnded({ phase, parties, finalMission }: Table, seats: Seat[], winner: number | null): How {
  if (phase !== "OVER") return "cancelled";
  const finisher = parties.find((party) => finalMission !== null && completedBy(party).includes(finalMission));
  if (winner !== null) return finisher ? "final" : "crisis";
  const hasResigned = (party: Party): boolean => seats[party.seat]?.cover === "RESIGNED";
  return finisher || parties.some((party) => hasResigned(party) && completedBy(party).length > 0)
    ? "unclaimed"
    : "fell";
}

/** The winner, then the others by missions completed, then by Combat. */
export function standingsOf<Each extends Ranked>(parties: Each[], winner: number | null): Each[] {
  return parties.toSorted(
    (a, b) =>
      Number(b.seat === winner) - Number(a.seat === winner) ||
      completedBy(b).length - completedBy(a).length ||
      b.combat.value - a.combat.value,
  );
}

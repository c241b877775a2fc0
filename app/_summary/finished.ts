import { createContext, useContext } from "react";
import type { Game, Seat, Summary } from "./documents";

/** What every part of the summary draws from. */
export type Finished = Game & { summary: Summary };

export const FinishedContext = createContext<Finished | null>(null);

export function useFinished(): Finished {
  const game = useContext(FinishedContext);
  if (!game) throw new Error("A part of the summary was drawn outside GameSummary.");
  return game;
}

export function seatAt({ seats }: Game, index: number): Seat {
  const seat = seats.find((each) => each.index === index);
  if (!seat) throw new Error(`The game has no seat ${index}.`);
  return seat;
}

export function momentPath({ id }: Game, line: number): string {
  return `/games/${id}/replay?line=${line}`;
}

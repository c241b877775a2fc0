import { createContext, useContext } from "react";
import type { Card, Party, Seat, Table } from "./types";

/** What can be opened large. */
export type Subject = { card: string } | { seat: number };

/** What every part of the table draws from. */
export interface Scene {
  table: Table;
  seats: Seat[];
  cards: ReadonlyMap<string, Card>;
  /** The viewer's party, if they have one. */
  mine: Party | undefined;
  open: (subject: Subject) => void;
}

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error("A part of the table was drawn outside TableView.");
  return scene;
}

export function cardOf({ cards }: Scene, id: string): Card {
  const card = cards.get(id);
  if (!card) throw new Error(`The game's card set has no card "${id}".`);
  return card;
}

export function useCard(id: string): Card {
  return cardOf(useScene(), id);
}

export function nameOf({ seats }: Scene, seat: number): string {
  return seats.find(({ index }) => index === seat)?.name ?? "";
}

/** The areas of the set in which a party could try the next step of a mission. */
export function areasFor(mission: Card, party: Party | undefined): string[] {
  const progress = party?.missions.find(({ card }) => card === mission.id);
  if (mission.__typename !== "MissionCard" || progress?.completed) return [];
  return mission.steps[progress?.stepsDone ?? 0]?.areas ?? [];
}

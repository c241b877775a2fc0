import { createContext, useContext } from "react";
import type { Card, Party, Seat, Table } from "./types";

/** What can be opened large. */
export type Subject = { card: string } | { seat: number };

/** All that a card needs to be drawn and opened, at a table or away from one. */
export interface Shelf {
  cards: ReadonlyMap<string, Card>;
  open: (subject: { card: string }) => void;
}

/** What every part of the table draws from. */
export interface Scene extends Shelf {
  table: Table;
  seats: Seat[];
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

export const ShelfContext = createContext<Shelf | null>(null);

export function useShelf(): Shelf {
  const scene = useContext(SceneContext);
  const shelf = useContext(ShelfContext) ?? scene;
  if (!shelf) throw new Error("A card was drawn outside TableView and CardsProvider.");
  return shelf;
}

export function cardOf({ cards }: Shelf, id: string): Card {
  const card = cards.get(id);
  if (!card) throw new Error(`The game's card set has no card "${id}".`);
  return card;
}

export function useCard(id: string): Card {
  return cardOf(useShelf(), id);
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

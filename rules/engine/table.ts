import type { Deck } from "../cards/card-set";
import type { CardId } from "../cards/schema/terms";
import type { Offer } from "./prompt";
import type { Member, Phase, Pile, Seat } from "./state";

// The table is what is shown and recorded. It holds worked-out totals and no frames, so showing it needs no engine.

/** A seat; someone who sees only what is public; or someone who sees everything. */
export type Viewer = Seat | "spectator" | "everything";

export interface Total {
  value: number;
  /** A null card is the bonus for resting. */
  shares: { card: CardId | null; amount: number }[];
}

export interface OpenParty {
  area: CardId | null;
  characters: readonly Member[];
  combat: Total;
  speed: Total;
  handSize: number;
  handLimit: number;
  secretMissionCount: number;
  missions: { card: CardId; stepsDone: number; completed: boolean }[];
  organization: CardId | null;
  faction: CardId | null;
  resting: boolean;
  lostTurn: boolean;
}

export interface OpenArea {
  card: CardId;
  /** Its card is null while it is face down. */
  guardian: { card: CardId | null; scoutedBy: readonly Seat[] } | null;
}

/** A party (`seat`) or a creature (`card`). */
export interface Fighter {
  seat: Seat | null;
  card: CardId | null;
  combat: number;
  die: number | null;
}

/** R11.3 */
export interface OpenTable {
  round: number;
  phase: Phase;
  order: readonly Seat[];
  turn: Seat | null;
  parties: OpenParty[];
  areas: OpenArea[];
  /** In the order laid. */
  traps: { area: CardId; owner: Seat; payer: CardId | null }[];
  deckSizes: Record<Deck, number>;
  discards: Readonly<Record<Pile, readonly CardId[]>>;
  finalMission: CardId | null;
  crisisRound: number | null;
  fight: { attacker: Fighter; defender: Fighter } | null;
  /** The cards that are being played or met, oldest first. */
  resolving: CardId[];
  winner: Seat | null;
}

/** R11.1 */
export interface SeatSecrets {
  hand: readonly CardId[];
  missions: readonly CardId[];
  candidates: readonly CardId[];
  /** The seat's own traps, in the order laid. */
  traps: CardId[];
  /** The face-down guardians that it has looked at. */
  scouted: { area: CardId; card: CardId }[];
  /** An offer that it made or must answer. */
  offer: Offer | null;
}

/** R11.2 */
export interface HiddenTable {
  decks: Record<Deck, readonly CardId[]>;
  guardians: { area: CardId; card: CardId }[];
  finalMission: CardId;
}

/** Layers by who may see them. One that the viewer may not see is null. */
export interface Table {
  open: OpenTable;
  secrets: (SeatSecrets | null)[];
  hidden: HiddenTable | null;
}

/** The guardian of an area, as far as this table shows it. */
export function knownGuardian({ open, secrets, hidden }: Table, area: CardId): CardId | null {
  const known = [...(hidden?.guardians ?? []), ...secrets.flatMap((seat) => seat?.scouted ?? [])];
  const faceUp = open.areas.find(({ card }) => card === area)?.guardian?.card;
  return faceUp ?? known.find((guardian) => guardian.area === area)?.card ?? null;
}

/** Every trap, with its card where this table shows it. */
export function knownTraps({ open, secrets }: Table): (OpenTable["traps"][number] & { card: CardId | null })[] {
  return open.traps.map((trap, at) => {
    const ownBefore = open.traps.slice(0, at).filter(({ owner }) => owner === trap.owner).length;
    return { card: secrets[trap.owner]?.traps[ownBefore] ?? null, ...trap };
  });
}

/** R11.3: when the game ends, its players see all. */
export function seesEverything(viewer: Viewer, phase: Phase): boolean {
  return viewer === "everything" || (phase === "over" && viewer !== "spectator");
}

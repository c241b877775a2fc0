import type { CardSet } from "../cards/card-set";
import { powersOf } from "../cards/contents";
import type { Powers } from "../cards/schema/action";
import type { AreaCard, CharacterCard, FinalCard, MissionCard } from "../cards/schema/card";
import type { Modifier } from "../cards/schema/modifier";
import type { CardId } from "../cards/schema/terms";
import type { Frame } from "../engine/frame";
import type { Seat } from "../engine/state";
import type { OpenParty, OpenTable } from "../engine/table";
import type { View } from "../engine/view";

/** A mission or final mission that a party may try. */
export interface Goal {
  card: MissionCard | FinalCard;
  passedAt: readonly CardId[];
}

/** A party, as far as the bot knows it. A rival's hand and untried missions are left out. */
export interface Side {
  seat: Seat;
  party: OpenParty;
  area: AreaCard | null;
  hand: readonly CardId[];
  /** Those who are not nullified. */
  characters: CharacterCard[];
  powers: Powers[];
  passives: Modifier[];
  /** Printed values and this round's boosts, before passives. */
  base: { combat: number; speed: number };
  completed: number;
  behind: boolean;
  goals: Goal[];
}

/** What one decision is made from. All of it comes from the view. */
export interface Situation {
  set: CardSet;
  view: View;
  open: OpenTable;
  me: Side;
  rivals: Side[];
}

const completedBy = (party: OpenParty): CardId[] => party.missions.filter((m) => m.completed).map((m) => m.card);

function goalsOf(set: CardSet, view: View, seat: Seat, completed: CardId[]): Goal[] {
  const { finalMission } = view.table.open;
  const tried = view.engine.parties[seat]?.missions ?? [];
  const ids = new Set([...tried.map(({ card }) => card), ...(view.table.secrets[seat]?.missions ?? [])]);
  if (finalMission && completed.length > 0) ids.add(finalMission);
  return [...ids]
    .filter((id) => !completed.includes(id))
    .map((id) => ({ card: set.mission(id), passedAt: tried.find(({ card }) => card === id)?.passedAt ?? [] }));
}

function readSide(set: CardSet, view: View, party: OpenParty, seat: Seat): Side {
  const { open, secrets } = view.table;
  const characters = party.characters.filter((member) => !member.nullified).map(({ card }) => set.character(card));
  const completed = completedBy(party);
  const lasting = [...completed, party.organization, party.faction]
    .filter((id) => id !== null)
    .map((id) => set.card(id));
  const base = { combat: 0, speed: 0 };
  for (const { combat, speed } of characters) {
    base.combat += combat;
    base.speed += speed;
  }
  for (const { stat, amount, round, fight } of view.engine.parties[seat]?.boosts ?? []) {
    if (round === open.round && fight === null) base[stat] += amount;
  }
  const powers = [...characters, ...lasting.map(powersOf)];
  const passives: Modifier[] = [];
  for (const source of powers) passives.push(...source.passives);
  return {
    seat,
    party,
    area: party.area ? set.area(party.area) : null,
    hand: secrets[seat]?.hand ?? [],
    characters,
    powers,
    passives,
    base,
    completed: completed.length,
    behind: open.parties.some(
      (other) => other.missions.length > completed.length && completedBy(other).length > completed.length,
    ),
    goals: goalsOf(set, view, seat, completed),
  };
}

export function readSituation(set: CardSet, view: View, seat: Seat): Situation {
  const { open } = view.table;
  const sides = open.parties.map((party, at) => readSide(set, view, party, at));
  const me = sides[seat];
  if (!me) throw new Error(`The table has no seat ${seat}`);
  return { set, view, open, me, rivals: sides.filter((side) => side !== me) };
}

export function sideAt({ me, rivals }: Situation, seat: Seat): Side {
  return rivals.find((side) => side.seat === seat) ?? me;
}

/** The innermost frame of a kind. */
export function frameOf<Kind extends Frame["kind"]>(
  { view }: Situation,
  kind: Kind,
): Extract<Frame, { kind: Kind }> | undefined {
  return view.engine.stack.findLast((frame): frame is Extract<Frame, { kind: Kind }> => frame.kind === kind);
}

export function handRoom({ party }: Side): number {
  return Math.max(0, party.handLimit - party.handSize);
}

import type { Amount, Condition, Modifier, Stat } from "../cards/schema/modifier";
import type { CardId, Skill } from "../cards/schema/terms";
import type { Creature, FightFrame } from "./frame";
import type { Game } from "./game";
import type { PublicParty, Seat } from "./state";
import type { Total } from "./table";

/** R1.5 */
export const PARTY_LIMIT = 4;
const HAND_LIMIT = 5;
/** R8.5 */
const CRISIS_LEVEL = 3;

export function completedMissions(party: PublicParty): number {
  return party.missions.reduce((count, { completed }) => (completed ? count + 1 : count), 0);
}

/** The innermost fight that the party is in. */
export function fightOf({ state }: Game, seat: Seat): FightFrame | undefined {
  return state.stack.findLast(
    (frame): frame is FightFrame => frame.kind === "fight" && (frame.seat === seat || frame.against === seat),
  );
}

/** R9.7: a fight is over for a party that has left the area, though its frame lasts until the cause has resolved. */
function fightStillOn(game: Game, seat: Seat): FightFrame | undefined {
  const fight = fightOf(game, seat);
  return fight?.exits[fight.seat === seat ? 0 : 1] === game.party(seat).exits ? fight : undefined;
}

/** The other party in this party's fight. */
export function opponentOf(game: Game, seat: Seat): Seat | null {
  const fight = fightOf(game, seat);
  if (typeof fight?.against !== "number") return null;
  return fight.seat === seat ? fight.against : fight.seat;
}

/** 0 in no area. */
export function areaLevel(game: Game, seat: Seat): number {
  if (game.state.phase === "crisis") return CRISIS_LEVEL;
  const { area } = game.party(seat);
  return area === null ? 0 : game.set.area(area).level;
}

function countSkilled(game: Game, seat: Seat, skill: Skill): number {
  const { characters } = game.party(seat);
  return characters.filter(({ card, nullified }) => !nullified && game.set.character(card).skills.includes(skill))
    .length;
}

export function holds(game: Game, seat: Seat, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const party = game.party(seat);
  switch (condition.is) {
    case "inArea":
      return party.area !== null && game.set.area(party.area).kinds.some((kind) => condition.kinds.includes(kind));
    case "fightingCreature": {
      const against = fightStillOn(game, seat)?.against;
      return typeof against === "object" && (condition.kinds?.includes(against.kind) ?? true);
    }
    case "fightingParty": {
      const fight = fightStillOn(game, seat);
      if (typeof fight?.against !== "number") return false;
      return condition.as === undefined || (condition.as === "attacker") === (fight.seat === seat);
    }
    case "attempting":
      return game.state.stack.some(
        (frame) => frame.kind === "attempt" && frame.seat === seat && frame.exits === party.exits,
      );
    case "skilled":
      return countSkilled(game, seat, condition.skill) > 0;
    case "partyAtMost":
      return party.characters.length <= condition.size;
    case "handAtMost":
      return party.hand.length <= condition.size;
    case "behind":
      return game.state.parties.some((rival) => completedMissions(rival) > completedMissions(party));
  }
}

export function amountFor(game: Game, seat: Seat, amount: Amount): number {
  if (typeof amount === "number") return amount;
  const party = game.party(seat);
  switch (amount.per) {
    case "character":
      return amount.each * party.characters.length;
    case "completedMission":
      return amount.each * completedMissions(party);
    case "advantageInHand":
      return amount.each * party.hand.length;
    case "areaLevel":
      return amount.each * areaLevel(game, seat);
    case "skill":
      return amount.each * countSkilled(game, seat, amount.skill);
  }
}

/** The cards that lend a party their powers. R1.4: not a nullified character. */
export function cardsInForce(party: PublicParty): CardId[] {
  const cards: CardId[] = [];
  for (const { card, nullified } of party.characters) if (!nullified) cards.push(card);
  if (party.organization) cards.push(party.organization);
  if (party.faction) cards.push(party.faction);
  for (const { card, completed } of party.missions) if (completed) cards.push(card);
  return cards;
}

function passiveBonus(game: Game, seat: Seat, stat: Stat, passives: readonly Modifier[]): number {
  let amount = 0;
  for (const passive of passives) {
    if (passive.stat === stat && holds(game, seat, passive.when)) amount += amountFor(game, seat, passive.amount);
  }
  return amount;
}

function addShare(total: Total, card: CardId | null, amount: number): void {
  if (amount === 0) return;
  total.value += amount;
  total.shares.push({ card, amount });
}

/** R1.2 */
export function totalOf(game: Game, seat: Seat, stat: Stat, base = 0): Total {
  const { set, state } = game;
  const party = game.party(seat);
  const total: Total = { value: base, shares: [] };
  for (const card of cardsInForce(party)) {
    const { combat, speed, passives } = set.lent(card);
    const printed = stat === "combat" ? combat : stat === "speed" ? speed : 0;
    addShare(total, card, printed + passiveBonus(game, seat, stat, passives));
  }
  // R8.5: area text is ignored in the Crisis.
  if (party.area !== null && state.phase !== "crisis") {
    addShare(total, party.area, passiveBonus(game, seat, stat, set.area(party.area).passives));
  }
  for (const boost of party.boosts) {
    if (boost.stat === stat && boost.round === state.round) addShare(total, boost.card, boost.amount);
  }
  total.value = Math.max(0, total.value);
  return total;
}

export function handLimit(game: Game, seat: Seat): number {
  return totalOf(game, seat, "handLimit", HAND_LIMIT).value;
}

export function hasHandRoom(game: Game, seat: Seat): boolean {
  return game.party(seat).hand.length < handLimit(game, seat);
}

/** The Combat of one side of a fight. */
export function combatIn(game: Game, fight: FightFrame, side: Seat | Creature): number {
  return typeof side === "number" ? totalOf(game, side, "combat").value : Math.max(0, side.combat + fight.foeBonus);
}

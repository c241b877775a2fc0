import type { Effect } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import type { Creature, RollPurpose, Scope } from "./frame";
import type { Game } from "./game";
import type { Moment } from "./prompt";
import type { Seat } from "./state";

// Procedures call each other only by pushing frames, and these push the ones that several of them need.

export function scopeOf(seat: Seat, card: CardId): Scope {
  return { seat, card, targetCard: null, targetSeat: null, moment: null };
}

export function startEffects(game: Game, scope: Scope, effects: readonly Effect[] | undefined): void {
  if (effects && effects.length > 0) game.push({ kind: "effect", scope, effects });
}

/** The effects fall on each party in turn, the first first. */
export function startEffectsFor(game: Game, seats: readonly Seat[], scope: Scope, effects: readonly Effect[]): void {
  for (const seat of seats.toReversed()) startEffects(game, { ...scope, seat }, effects);
}

export function startMoment(game: Game, moment: Moment): void {
  game.push({ kind: "moment", moment });
}

export function startPlay(game: Game, scope: Scope, ability: number | null): void {
  game.push({ kind: "play", scope, ability, step: "announce", stopped: false });
}

export function startRoll(game: Game, scope: Scope, purpose: RollPurpose): void {
  game.push({ kind: "roll", scope, purpose, dice: [], speed: 0, exits: game.party(scope.seat).exits });
}

export function startEncounters(game: Game, seat: Seat, count: number): void {
  game.push({ kind: "encounters", seat, left: count, exits: game.party(seat).exits });
}

export function startEncounter(game: Game, seat: Seat, card: CardId, guards: CardId | null): void {
  const { exits } = game.party(seat);
  game.push({
    kind: "encounter",
    seat,
    card,
    guards,
    step: "announce",
    exits,
    foeBonus: 0,
    stopped: false,
    result: null,
  });
}

export function startFight(game: Game, seat: Seat, against: Seat | Creature, foeBonus = 0): void {
  const parties = typeof against === "number" ? [seat, against] : [seat];
  game.push({
    kind: "fight",
    seat,
    against,
    step: "declare",
    turn: seat,
    passes: 0,
    exits: parties.map((each) => game.party(each).exits),
    dice: [],
    lead: 0,
    foeBonus,
    stopped: false,
    result: null,
  });
}

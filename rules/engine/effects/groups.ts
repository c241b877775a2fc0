import type { Group } from "../../cards/schema/effect";
import { partiesIn } from "../areas";
import type { MomentFrame, Scope } from "../frame";
import type { Game } from "../game";
import type { Seat } from "../state";
import { opponentOf } from "../totals";

/** The moment that an effect answers, if it does. */
export function answeredMoment({ state }: Game, scope: Scope): MomentFrame | null {
  const frame = scope.moment === null ? null : state.stack[scope.moment];
  return frame?.kind === "moment" ? frame : null;
}

function them(game: Game, scope: Scope): Seat | null {
  const moment = answeredMoment(game, scope)?.moment;
  if (!moment) return null;
  return moment.seat === scope.seat && "defender" in moment ? (moment.defender ?? moment.seat) : moment.seat;
}

/** In turn order. */
export function seatsOf(game: Game, scope: Scope, group: Group): readonly Seat[] {
  const { seat } = scope;
  const only = (one: Seat | null): Seat[] => (one === null ? [] : [one]);
  switch (group) {
    case "target":
      return only(scope.targetSeat);
    case "opponent":
      return only(opponentOf(game, seat));
    case "them":
      return only(them(game, scope));
    case "rivalsHere":
      return partiesIn(game, game.party(seat).area).filter((other) => other !== seat);
    case "rivals":
      return game.rivalsOf(seat);
    case "everyone":
      return game.state.order;
  }
}

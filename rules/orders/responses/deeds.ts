import { DIE } from "../../bots/worth";
import type { Effect, Verb } from "../../cards/schema/effect";
import { seatsOf } from "../../engine/effects/groups";
import type { Scope } from "../../engine/frame";
import type { Game } from "../../engine/game";
import { actionFor, type Play, scopeOfPlay, targetChoices } from "../../engine/plays";
import type { Seat } from "../../engine/state";
import { amountFor, holds, totalOf } from "../../engine/totals";

// What an effect tree would do at this table, as a flat list.

export interface Deed {
  verb: Verb;
  scope: Scope;
  /** The party that it falls on. */
  on: Seat;
  /** Whether it is in a branch that somebody would have to choose. */
  optional: boolean;
}

/** If every die that the effects roll shows `face`. */
export function deedsAt(game: Game, scope: Scope, effects: readonly Effect[], face: number): Deed[] {
  const inner = (branch: readonly Effect[] = [], seat = scope.seat): Deed[] =>
    deedsAt(game, { ...scope, seat }, branch, face);
  return effects.flatMap((node): Deed[] => {
    switch (node.do) {
      case "if":
        return inner(holds(game, scope.seat, node.when) ? node.effects : node.otherwise);
      case "for":
        return seatsOf(game, scope, node.who).flatMap((seat) => inner(node.effects, seat));
      case "roll":
        return inner(node.results.find(({ upTo }) => face <= upTo)?.effects);
      case "check":
        return inner(totalOf(game, scope.seat, "speed").value + face > node.over ? node.pass : node.fail);
      case "choose":
        return inner(node.branches.flat()).map((deed) => ({ ...deed, optional: true }));
      default: {
        const on = "which" in node && node.which === "target" ? scope.targetSeat : scope.seat;
        return on === null ? [] : [{ verb: node, scope, on, optional: false }];
      }
    }
  });
}

/** Whatever the dice show. */
export function possibleDeeds(game: Game, scope: Scope, effects: readonly Effect[]): Deed[] {
  const deeds: Deed[] = [];
  for (const deed of DIE.flatMap((face) => deedsAt(game, scope, effects, face))) {
    if (!deeds.some(({ verb, on }) => verb === deed.verb && on === deed.on)) deeds.push(deed);
  }
  return deeds;
}

/** All that a play could do, at any target. */
export function deedsOf(game: Game, seat: Seat, play: Play): Deed[] {
  const { target, effects } = actionFor(game.set, play);
  const targets = target ? targetChoices(game, seat, target) : [undefined];
  return targets.flatMap((each) => possibleDeeds(game, scopeOfPlay(game, seat, play.card, each), effects));
}

const SETBACKS: readonly Verb["do"][] = ["discard", "kill", "expel", "loseTurn", "move", "encounters", "fight"];

/** Whether it costs the party a card, a character, its place or its turn, or risks them. */
export function isSetback({ verb, on }: Deed, seat: Seat): boolean {
  return on === seat && SETBACKS.includes(verb.do);
}

export function harms(game: Game, deed: Deed, seat: Seat): boolean {
  const { verb, scope, on } = deed;
  if (verb.do === "steal") return seatsOf(game, scope, verb.from).includes(seat);
  if (verb.do === "boost") return on === seat && amountFor(game, on, verb.amount) < 0;
  return isSetback(deed, seat) || (on === seat && (verb.do === "exhaust" || verb.do === "nullify"));
}

/** Whether it brings the party a card. */
export function isGain({ verb, on }: Deed, seat: Seat): boolean {
  return on === seat && (verb.do === "draw" || verb.do === "steal" || verb.do === "recruit" || verb.do === "reclaim");
}

/** Whether carrying it out would put another question to the party. */
export function asksMore({ verb, on, optional }: Deed, seat: Seat): boolean {
  const picks = ("which" in verb && verb.which === "one") || (verb.do === "move" && verb.to === "chosen");
  return on === seat && (optional || picks || verb.do === "reclaim" || (verb.do === "discard" && !verb.random));
}

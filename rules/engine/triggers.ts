import type { Trigger } from "../cards/schema/action";
import type { Game } from "./game";
import type { Moment } from "./prompt";
import type { Seat } from "./state";

function isOwn(seat: Seat, trigger: Trigger, moment: Moment): boolean {
  if (moment.on === "trap" && trigger.on === "trap") return moment.victims.includes(seat);
  if (moment.on === "attack") return moment.defender === seat;
  return moment.seat === seat || (moment.on === "roll" && moment.defender === seat);
}

function describes({ set }: Game, trigger: Trigger, moment: Moment): boolean {
  switch (trigger.on) {
    case "play": {
      if (moment.on !== "play" && moment.on !== "trap") return false;
      if (!trigger.types) return true;
      return !(moment.on === "play" && moment.ability) && trigger.types.includes(set.advantage(moment.card).type);
    }
    case "encounter": {
      if (moment.on !== "encounter") return false;
      const card = set.encounter(moment.card);
      if (trigger.of && trigger.of !== card.form) return false;
      return !trigger.kinds || (card.form === "creature" && trigger.kinds.includes(card.creatureKind));
    }
    case "roll":
      return moment.on === "roll" && (!trigger.of || trigger.of === moment.of);
    default:
      return trigger.on === moment.on;
  }
}

/** R10.1: whether a seat's interruption, with this trigger, answers the moment. */
export function answers(game: Game, seat: Seat, trigger: Trigger, moment: Moment): boolean {
  if (!describes(game, trigger, moment)) return false;
  if (trigger.whose === "any") return true;
  // One's own attack is neither an attack on oneself nor a rival's.
  if (trigger.whose === "rival" && moment.on === "attack" && moment.seat === seat) return false;
  return (trigger.whose === "yours") === isOwn(seat, trigger, moment);
}

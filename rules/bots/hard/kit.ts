import { powersOf } from "../../cards/contents";
import type { Action } from "../../cards/schema/action";
import type { AreaCard } from "../../cards/schema/card";
import type { Modifier } from "../../cards/schema/modifier";
import type { Skill } from "../../cards/schema/terms";
import type { Game } from "../../engine/game";
import type { Party, Seat } from "../../engine/state";
import { amountFor, cardsInForce, completedMissions } from "../../engine/totals";
import { NO_SHIFT, type Shift } from "../strength";
import { applies, liftOf } from "./lifts";

/** What a party of a sampled world brings to an attempt. */
export interface Kit {
  seat: Seat;
  party: Party;
  completed: number;
  /** Characters, passives and abilities: what it has in every round. */
  lasting: Shift;
  /** This round's boosts. */
  boost: Shift;
  /** What the hand could add, once. */
  held: Shift;
  /** Passives that depend on the area or the foe. */
  local: Modifier[];
}

/** A reroll does about as much for the odds as this many points. */
const REROLL = 1.2;

function addLift(game: Game, seat: Seat, action: Action, total: Shift): boolean {
  const { timing, answers, when, effects } = action;
  const { phase } = game.state;
  if (timing === "reset" || (timing === "movement" && phase !== "reset" && phase !== "movement")) return false;
  const trigger = answers?.find(({ on, whose }) => (on === "attempt" || on === "roll") && whose !== "rival");
  if ((answers && !trigger) || !applies(game, seat, when, "attempt")) return false;
  const lift = liftOf(game, seat, effects, "attempt");
  const rerolls = (of: string): number =>
    lift.reroll > 0 && answers?.some((each) => each.on === "roll" && (each.of ?? of) === of) ? REROLL : 0;
  const combat = lift.combat + rerolls("fight");
  const speed = lift.speed + rerolls("check");
  total.combat += Math.max(0, combat);
  total.speed += Math.max(0, speed);
  return combat > 0 || speed > 0;
}

export function readKit(game: Game, seat: Seat): Kit {
  const { set, state } = game;
  const party = game.party(seat);
  const [lasting, boost, held] = [{ ...NO_SHIFT }, { ...NO_SHIFT }, { ...NO_SHIFT }];
  const local: Modifier[] = [];
  const payers: (readonly Skill[])[] = [];
  for (const id of cardsInForce(party)) {
    const card = set.card(id);
    const ready = !party.characters.some((member) => member.exhausted && member.card === id);
    if (card.kind === "character" || card.kind === "legend") {
      lasting.combat += card.combat;
      lasting.speed += card.speed;
      if (ready) payers.push(card.skills);
    }
    const { passives, abilities } = powersOf(card);
    for (const passive of passives) {
      const { stat, when, amount } = passive;
      if (stat !== "combat" && stat !== "speed") continue;
      if (applies(game, seat, when, "attempt")) lasting[stat] += amountFor(game, seat, amount);
      else local.push(passive);
    }
    for (const ability of ready ? abilities : []) {
      if (ability.cost !== "discard") addLift(game, seat, ability, lasting);
      else if (party.hand.length > 0) addLift(game, seat, ability, held);
    }
  }
  for (const { stat, amount, round } of party.boosts) if (round === state.round) boost[stat] += amount;
  for (const id of party.hand) {
    const card = set.advantage(id);
    if (card.form !== "instant") continue;
    const { type } = card;
    const payer = type === "plot" ? payers.length : payers.findIndex((skills) => skills.includes(type));
    if (payer >= 0 && addLift(game, seat, card, held)) payers.splice(payer, 1);
  }
  return { seat, party, completed: completedMissions(party), lasting, boost, held, local };
}

/** What an area, or a kind of foe, adds to a party's total. */
export function localBonus(game: Game, kit: Kit, stat: keyof Shift, area: AreaCard | null, foe?: string): number {
  let bonus = 0;
  for (const { stat: changed, when, amount } of kit.local) {
    const here = when?.is === "inArea" && when.kinds.some((kind) => area?.kinds.includes(kind));
    const against = when?.is === "fightingCreature" && foe !== undefined && when.kinds?.includes(foe);
    if (changed === stat && (here || against)) bonus += amountFor(game, kit.seat, amount);
  }
  for (const { stat: changed, when, amount } of area?.passives ?? []) {
    if (changed === stat && applies(game, kit.seat, when, "attempt")) bonus += amountFor(game, kit.seat, amount);
  }
  return bonus;
}

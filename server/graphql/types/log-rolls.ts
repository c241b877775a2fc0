import type { EventOf } from "../../../rules/engine/events";
import { DEADLY_MARGIN, type FightOdds } from "../../../rules/odds";
import { type DecidedSide, marginOf, sidesOf, totalOf } from "../../games/log-facts";
import { builder, enumOf } from "../builder";

const DecidedSideType = builder.objectRef<DecidedSide>("DecidedSide").implement({
  description: "One side of a fight, as it stood when the totals were compared.",
  fields: (t) => ({
    seat: t.exposeInt("seat", { nullable: true, description: "Set for a party." }),
    card: t.exposeID("card", { nullable: true, description: "Set for a creature: its card, or the one that set it." }),
    combat: t.exposeInt("value", { description: "Before the die." }),
    die: t.exposeInt("die", { description: "After any reroll." }),
    total: t.int({ description: "Combat and die together.", resolve: totalOf }),
  }),
});

const PriorOddsType = builder.objectRef<FightOdds>("PriorOdds").implement({
  description: "The attacker's chances, from 0 to 1, as they stood just before the dice.",
  fields: (t) => ({
    win: t.exposeFloat("win", { description: "Of winning." }),
    draw: t.exposeFloat("draw", { description: "Of a draw, which only two parties can have." }),
    lose: t.exposeFloat("lose", { description: "Of losing." }),
    death: t.exposeFloat("death", { description: "The part of `lose` that also costs a character." }),
  }),
});

const FightResultType = enumOf<EventOf<"fightDecided">["result"]>("FightResult", "How the attacker fared.", {
  won: "Its total was higher, or tied with a creature's.",
  lost: "Its total was lower.",
  drawn: "It tied with another party.",
});

export const DecidedFightType = builder.objectRef<EventOf<"fightDecided">>("DecidedFight").implement({
  description: "A fight whose dice have been counted.",
  fields: (t) => ({
    attacker: t.field({
      type: DecidedSideType,
      description: "The party that attacked, or that faced a creature.",
      resolve: (fight) => sidesOf(fight)[0],
    }),
    defender: t.field({ type: DecidedSideType, description: "The other side.", resolve: (fight) => sidesOf(fight)[1] }),
    result: t.expose("result", { type: FightResultType, description: "For the attacker." }),
    margin: t.int({ description: "How far apart the totals were.", resolve: marginOf }),
    isDeadly: t.boolean({
      description: "Whether a party lost by enough for one of its characters to die.",
      resolve: (fight) => marginOf(fight) >= DEADLY_MARGIN && (fight.result === "lost" || "seat" in fight.against),
    }),
    odds: t.expose("odds", { type: PriorOddsType, description: "As they stood before the dice." }),
  }),
});

export const DecidedCheckType = builder.objectRef<EventOf<"checked">>("DecidedCheck").implement({
  description: "A Speed check whose die has been counted.",
  fields: (t) => ({
    speed: t.int({ description: "The party's Speed, before the die.", resolve: ({ score }) => score.value }),
    die: t.int({ description: "After any reroll.", resolve: ({ score }) => score.die }),
    total: t.int({ description: "Speed and die together.", resolve: ({ score }) => totalOf(score) }),
    over: t.exposeInt("over", { description: "The total had to be greater than this." }),
    passed: t.exposeBoolean("passed", { description: "Whether it was." }),
    odds: t.exposeFloat("odds", { description: "The chance of passing, from 0 to 1, as it stood before the die." }),
  }),
});

import type { Luck, Verdict } from "../../../rules/summary/luck";
import type { Result, Roll } from "../../../rules/summary/rolls";
import { builder, enumOf } from "../builder";

const RollResultType = enumOf<Result>("RollResult", "How a fight or a Speed check went for one party.", {
  won: "It won the fight, or passed the check.",
  lost: "It lost, or failed.",
  drawn: "It tied with another party.",
});

const LuckRollType = builder.objectRef<Roll>("LuckRoll").implement({
  description: "A fight or a Speed check from one party's side, as its dice first fell.",
  fields: (t) => ({
    round: t.exposeInt("round", { description: "The round in which it was rolled." }),
    line: t.exposeInt("line", {
      description: "The `index` of its result in the viewer's log, or of the line after the dice if it has none.",
    }),
    rival: t.exposeInt("rival", { nullable: true, description: "The other seat, in a fight between parties." }),
    card: t.exposeID("card", {
      nullable: true,
      description: "In a fight with a creature: its card, or the one that set it.",
    }),
    value: t.int({ description: "The party's Combat, or its Speed in a check.", resolve: ({ own }) => own.value }),
    die: t.int({ description: "The party's die, before any reroll.", resolve: ({ own }) => own.die }),
    against: t.int({
      description: "The other side's Combat, or the number that a check had to beat.",
      resolve: ({ against }) => against.value,
    }),
    againstDie: t.int({
      nullable: true,
      description: "The other side's die. Null in a check.",
      resolve: ({ against }) => against.die,
    }),
    win: t.exposeFloat("win", { description: "The party's chance of winning, from 0 to 1, before the dice." }),
    draw: t.exposeFloat("draw", { description: "Its chance of a draw." }),
    result: t.expose("result", { type: RollResultType, description: "What these dice gave." }),
    outcome: t.expose("outcome", {
      type: RollResultType,
      nullable: true,
      description: "What counted, after any cards. Null if the fight was called off.",
    }),
  }),
});

const LuckVerdictType = enumOf<Verdict>("LuckVerdict", "A band of `Luck.percentile`.", {
  veryUnlucky: "Under 0.05.",
  unlucky: "From 0.05 to under 0.25.",
  even: "From 0.25 to 0.75.",
  lucky: "Over 0.75, up to 0.95.",
  veryLucky: "Over 0.95.",
});

export const LuckType = builder.objectRef<Luck>("Luck").implement({
  description: "A seat's fights and Speed checks against their odds, as the dice first fell and before any card.",
  fields: (t) => ({
    seat: t.exposeInt("seat", { description: "Whose it is." }),
    rolls: t.exposeInt("rolls", { description: "How many count: those that could have gone more than one way." }),
    wins: t.exposeFloat("wins", { description: "How many of them the dice won. A draw is half a win." }),
    expectedWins: t.exposeFloat("expectedWins", { description: "What `wins` comes to on average, by the odds." }),
    overturned: t.exposeInt("overturned", { description: "How many of them a card then changed or called off." }),
    percentile: t.exposeFloat("percentile", {
      description: "From 0 to 1: the chance that the same rolls win less, plus half the chance that they win the same.",
    }),
    verdict: t.expose("verdict", { type: LuckVerdictType, description: "The percentile in a word." }),
    luckiest: t.expose("luckiest", {
      type: LuckRollType,
      nullable: true,
      description: "The roll that beat its odds by most. Null if none did.",
    }),
    unluckiest: t.expose("unluckiest", {
      type: LuckRollType,
      nullable: true,
      description: "The roll that fell short of its odds by most. Null if none did.",
    }),
  }),
});

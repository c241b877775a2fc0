import type { Chances } from "../../../rules/forecast/chances";
import type { Contest } from "../../../rules/forecast/contests";
import type { Forecast, Help } from "../../../rules/forecast/forecast";
import { encounterChance } from "../../../rules/forecast/prompt";
import type { StakeKind } from "../../../rules/forecast/stakes";
import { builder, enumOf } from "../builder";
import { OptionType } from "./option";
import { PromptType } from "./prompt";

const StakeType = enumOf<StakeKind>("Stake", "What it means to win.", {
  fight: "To win a fight.",
  check: "To pass a Speed check.",
  attempt: "To pass a step of a mission or final mission, or the Crisis.",
  guardian: "To get past a face-down guardian, without leaving the area or losing the turn.",
  explore: "To reach the reward after the exploration roll and all that it brings.",
  hazard: "To come through an event, a trap or a card's roll, without leaving the area or losing the turn.",
});

const ContestStat = enumOf<Contest["stat"]>("ContestStat", "What a die is added to.", {
  combat: "A fight.",
  speed: "A Speed check.",
});

const ContestType = builder.objectRef<Contest>("Contest").implement({
  description: "The numbers of a fight or a Speed check, from the viewer's side.",
  fields: (t) => ({
    stat: t.expose("stat", { type: ContestStat, description: "Which of the two it is." }),
    own: t.exposeInt("own", { description: "The viewer's total, before the die." }),
    against: t.exposeInt("against", { description: "The other side's Combat, or the number that a check must beat." }),
    ownDie: t.exposeInt("ownDie", { nullable: true, description: "Null until rolled." }),
    againstDie: t.exposeInt("againstDie", { nullable: true, description: "Null until rolled, and for a check." }),
    rival: t.exposeInt("rival", { nullable: true, description: "The other party's seat, in a fight with one." }),
  }),
});

const ChancesType = builder.interfaceRef<Chances>("Chances").implement({
  description: "Exact, and from 0 to 1. `win`, `draw`, `lose` and `unknown` add up to 1.",
  fields: (t) => ({
    win: t.exposeFloat("win", { description: "Of winning what is at stake." }),
    draw: t.exposeFloat("draw", { description: "Of a tie between parties, or of a fight that ends with no winner." }),
    lose: t.exposeFloat("lose", { description: "Of losing what is at stake." }),
    death: t.exposeFloat("death", { description: "Of losing at least one character, whatever the result." }),
    unknown: t.exposeFloat("unknown", {
      description:
        "The share that hidden cards decide and that is not counted out. Any other figure may be that much higher.",
    }),
  }),
});

const HelpType = builder.objectRef<Help>("Help").implement({
  description: "The chances if the viewer plays one card, at its best time.",
  interfaces: [ChancesType],
  fields: (t) => ({
    card: t.exposeID("card", { description: "An advantage in hand, or a card in play whose ability is used." }),
  }),
});

export const OddsType = builder.objectRef<Forecast>("Odds").implement({
  description: "The viewer's chances from what they know, if nobody plays another card or uses another ability.",
  interfaces: [ChancesType],
  fields: (t) => ({
    stake: t.expose("stake", { type: StakeType, description: "What they are the chances of." }),
    contests: t.expose("contests", { type: [ContestType], description: "The fights and checks known to lie ahead." }),
    helps: t.expose("helps", { type: [HelpType], description: "The cards that would improve them, best first." }),
  }),
});

builder.objectField(PromptType, "odds", (t) =>
  t.field({
    description: "Of what is already on its way to the dice, as it stands.",
    type: OddsType,
    nullable: true,
    resolve: ({ advice }) => advice.forecast()?.standing,
  }),
);

builder.objectFields(OptionType, (t) => ({
  odds: t.field({
    description: "After picking it. Null if it leads to no dice, or leaves the prompt's odds as they are.",
    type: OddsType,
    nullable: true,
    resolve: ({ prompt, id }) => prompt.advice.forecast()?.options.get(id),
  }),
  encounterChance: t.float({
    description: "That the exploration roll brings an encounter, in the area that it explores or leads to.",
    nullable: true,
    resolve: ({ prompt, choice }) => prompt.advice.from((sight) => encounterChance(sight, choice)),
  }),
}));

import type { AreaCard } from "../../../rules";
import { type DieRange, dieRanges } from "../../../rules/text";
import { builder } from "../builder";
import { CardType, type Shown } from "./card";

const DieRangeType = builder.objectRef<DieRange>("DieRange").implement({
  description: "Faces from..to give this many encounters, or the special result; 0 and false is nothing.",
  fields: (t) => ({
    from: t.exposeInt("from", { description: "The lowest face." }),
    to: t.exposeInt("to", { description: "The highest face." }),
    encounters: t.exposeInt("encounters", { description: "How many are drawn." }),
    special: t.exposeBoolean("special", { description: "Whether the area's special result happens." }),
  }),
});

const RewardsType = builder.objectRef<AreaCard["rewards"]>("Rewards").implement({
  description: "What an area offers after exploring. A party takes one.",
  fields: (t) => ({
    advantages: t.int({
      description: "How many to draw. 0 if it offers none.",
      resolve: ({ advantages }) => advantages ?? 0,
    }),
    recruit: t.boolean({ description: "Whether it offers a character.", resolve: ({ recruit }) => Boolean(recruit) }),
    mission: t.boolean({ description: "Whether missions can be tried.", resolve: ({ mission }) => Boolean(mission) }),
    special: t.boolean({ description: "Whether it has an EX reward.", resolve: ({ special }) => Boolean(special) }),
  }),
});

builder.objectRef<Shown<AreaCard>>("AreaCard").implement({
  description: "An area.",
  interfaces: [CardType],
  fields: (t) => ({
    level: t.exposeInt("level", { description: "1 to 3. Encounters above it have no effect here." }),
    hue: t.exposeInt("hue", { description: "Its colour, from 0 to 359." }),
    areaKinds: t.stringList({
      description: "The names of its kinds, such as ruin.",
      resolve: ({ text }) => text.kinds,
    }),
    trade: t.exposeBoolean("trade", { description: "Whether a party here can trade." }),
    dieTable: t.field({
      type: [DieRangeType],
      description: "What exploring brings.",
      resolve: (card) => dieRanges(card),
    }),
    rewards: t.expose("rewards", { type: RewardsType, description: "What a party can take afterwards." }),
  }),
});

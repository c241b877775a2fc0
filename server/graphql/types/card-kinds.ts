import {
  type AdvantageCard,
  type AdvantageForm,
  type AdvantageType,
  type CharacterCard,
  type EncounterCard,
  type FinalCard,
  fitsStep,
  type MissionCard,
  type Skill,
  type Timing,
  timingOf,
} from "../../../rules";
import { builder, enumOf } from "../builder";
import { CardType, type Shown } from "./card";

const SKILL_MEANINGS: Record<Skill, string> = {
  magic: "A magic card is paid for by exhausting a character with magic.",
  trickery: "A trickery card is paid for by exhausting a character with trickery.",
  ki: "A ki card is paid for by exhausting a character with ki.",
};

const SkillType = enumOf<Skill>("Skill", "What a character can pay for.", SKILL_MEANINGS);

const AdvantageTypeType = enumOf<AdvantageType>("AdvantageType", "What an advantage costs.", {
  plot: "It costs nothing.",
  ...SKILL_MEANINGS,
});

const TimingType = enumOf<Timing>("Timing", "When an advantage can be played.", {
  reset: "On one's own Reset turn.",
  movement: "On one's own Movement turn, before moving.",
  combat: "In one's own fight, before the dice.",
  interruption: "At the moments that it names, or at any if it names none.",
});

const AdvantageFormType = enumOf<AdvantageForm>("AdvantageForm", "What becomes of an advantage once played.", {
  instant: "It takes effect, and is discarded.",
  trap: "It lies face down on an area until a party ends Movement there.",
  organization: "It stays in play. A party has one at most.",
  faction: "It stays in play. A party has one at most.",
});

const COPIES = "How many are in the deck.";

builder.objectRef<Shown<CharacterCard>>("CharacterCard").implement({
  description: "A character or a legend.",
  interfaces: [CardType],
  fields: (t) => ({
    combat: t.exposeInt("combat", { description: "What it adds to its party's Combat." }),
    speed: t.exposeInt("speed", { description: "What it adds to its party's Speed." }),
    skills: t.expose("skills", { type: [SkillType], description: "The types of advantage that it can pay for." }),
  }),
});

builder.objectRef<Shown<AdvantageCard>>("AdvantageCard").implement({
  description: "An advantage.",
  interfaces: [CardType],
  fields: (t) => ({
    type: t.field({ type: AdvantageTypeType, description: "What it costs.", resolve: ({ type }) => type }),
    timing: t.field({ type: TimingType, description: "When it can be played.", resolve: (card) => timingOf(card) }),
    form: t.field({ type: AdvantageFormType, description: "What becomes of it.", resolve: ({ form }) => form }),
    copies: t.int({ description: COPIES, resolve: ({ copies }) => copies }),
  }),
});

builder.objectRef<Shown<EncounterCard>>("EncounterCard").implement({
  description: "A creature or an event.",
  interfaces: [CardType],
  fields: (t) => ({
    level: t.int({
      description: "1 to 3. In an area of a lower level it has no effect.",
      resolve: ({ level }) => level,
    }),
    combat: t.int({
      description: "Null for an event.",
      nullable: true,
      resolve: (card) => (card.form === "creature" ? card.combat : null),
    }),
    creatureKind: t.string({
      description: "The name of its kind. Null for an event.",
      nullable: true,
      resolve: ({ text }) => text.kinds[0],
    }),
    copies: t.int({ description: COPIES, resolve: ({ copies }) => copies }),
  }),
});

const MissionStepType = builder.objectRef<{ areas: string[] }>("MissionStep").implement({
  description: "One step of a mission. Each takes a reward to try.",
  fields: (t) => ({
    areas: t.exposeIDList("areas", { description: "The areas of the set in which it can be tried." }),
  }),
});

builder.objectRef<Shown<MissionCard | FinalCard>>("MissionCard").implement({
  description: "A mission or a final mission.",
  interfaces: [CardType],
  fields: (t) => ({
    steps: t.field({
      description: "In the order in which they are tried.",
      type: [MissionStepType],
      resolve: ({ steps, set }) =>
        steps.map((step) => ({ areas: set.areas.filter((area) => fitsStep(area, step)).map(({ id }) => id) })),
    }),
    crisis: t.int({
      description: "How many rounds remain once it is revealed. Null for a mission.",
      nullable: true,
      resolve: (card) => (card.kind === "final" ? card.crisis : null),
    }),
  }),
});

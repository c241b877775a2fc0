import type { OpenParty, SeatSecrets, Total } from "../../../rules";
import { builder } from "../builder";

const ShareType = builder.objectRef<Total["shares"][number]>("Share").implement({
  description: "One term of a total.",
  fields: (t) => ({
    card: t.exposeID("card", { nullable: true, description: "Where it comes from. Null is the bonus for resting." }),
    amount: t.exposeInt("amount", { description: "May be negative." }),
  }),
});

const TotalType = builder.objectRef<Total>("Total").implement({
  description: "A party's Combat or Speed.",
  fields: (t) => ({
    value: t.exposeInt("value", { description: "The sum of the shares, but never below 0." }),
    shares: t.expose("shares", { type: [ShareType], description: "What it is made of." }),
  }),
});

const PartyCharacterType = builder.objectRef<OpenParty["characters"][number]>("PartyCharacter").implement({
  description: "A character or legend in a party.",
  fields: (t) => ({
    card: t.exposeID("card", { description: "Which one." }),
    exhausted: t.exposeBoolean("exhausted", { description: "If so, it activates no ability and pays for no card." }),
    nullified: t.exposeBoolean("nullified", { description: "If so, it has no abilities and adds nothing to totals." }),
  }),
});

const MissionProgressType = builder.objectRef<OpenParty["missions"][number]>("MissionProgress").implement({
  description: "How far a party has got with a mission that it has tried.",
  fields: (t) => ({
    card: t.exposeID("card", { description: "The mission or final mission." }),
    stepsDone: t.exposeInt("stepsDone", { description: "How many of its steps are passed." }),
    completed: t.exposeBoolean("completed", { description: "If so, its bonus applies." }),
  }),
});

export const PartyType = builder
  .objectRef<OpenParty & { seat: number; secrets: SeatSecrets | null }>("Party")
  .implement({
    description: "A seat's side of the table.",
    fields: (t) => ({
      seat: t.exposeInt("seat", { description: "Whose it is." }),
      area: t.exposeID("area", { nullable: true, description: "Where it is. Null when it is in no area." }),
      characters: t.expose("characters", { type: [PartyCharacterType], description: "Its members." }),
      combat: t.expose("combat", { type: TotalType, description: "As it stands now." }),
      speed: t.expose("speed", { type: TotalType, description: "As it stands now." }),
      handSize: t.exposeInt("handSize", { description: "How many advantages it holds." }),
      handLimit: t.exposeInt("handLimit", { description: "With this many, it gains no more." }),
      hand: t.idList({
        description: "Null unless the viewer may see it.",
        nullable: true,
        resolve: ({ secrets }) => secrets?.hand,
      }),
      candidates: t.idList({
        description: "Characters drawn at set-up. Null unless the viewer may see them.",
        nullable: true,
        resolve: ({ secrets }) => secrets?.candidates,
      }),
      secretMissionCount: t.exposeInt("secretMissionCount", { description: "How many missions it has not yet tried." }),
      secretMissions: t.idList({
        description: "Its untried missions. Null unless the viewer may see them.",
        nullable: true,
        resolve: ({ secrets }) => secrets?.missions,
      }),
      missions: t.expose("missions", {
        description: "Missions that have been tried, and so shown. The final mission is among them once tried.",
        type: [MissionProgressType],
      }),
      organization: t.exposeID("organization", { nullable: true, description: "The one that it has in play." }),
      faction: t.exposeID("faction", { nullable: true, description: "The one that it has in play." }),
      resting: t.exposeBoolean("resting", { description: "Whether it rested in this round." }),
      lostTurn: t.exposeBoolean("lostTurn", { description: "Whether it skips the rest of this round." }),
    }),
  });

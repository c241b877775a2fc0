import { knownGuardian, knownTraps, type OpenArea, type Table } from "../../../rules";
import { builder } from "../builder";

const GuardianType = builder.objectRef<{ faceUp: boolean; card: string | null }>("Guardian").implement({
  description: "The encounter that whoever enters an area must face.",
  fields: (t) => ({
    faceUp: t.exposeBoolean("faceUp", { description: "Whether everyone has seen it." }),
    card: t.exposeID("card", {
      nullable: true,
      description: "Null while it is face down and the viewer has not looked.",
    }),
  }),
});

const TrapType = builder.objectRef<ReturnType<typeof knownTraps>[number]>("Trap").implement({
  description: "A trap that lies face down on an area.",
  fields: (t) => ({
    owner: t.exposeInt("owner", { description: "The seat that laid it." }),
    payer: t.exposeID("payer", { nullable: true, description: "The character that was exhausted for it, if one was." }),
    card: t.exposeID("card", { nullable: true, description: "Null unless the viewer may see it." }),
  }),
});

export const AreaType = builder.objectRef<OpenArea & { table: Table }>("Area").implement({
  description: "An area in play.",
  fields: (t) => ({
    card: t.exposeID("card", { description: "Which one. This is also how parties and options name it." }),
    guardian: t.field({
      description: "Null once it is gone.",
      type: GuardianType,
      nullable: true,
      resolve: ({ card, guardian, table }) =>
        guardian && { faceUp: guardian.card !== null, card: knownGuardian(table, card) },
    }),
    traps: t.field({
      description: "In the order laid.",
      type: [TrapType],
      resolve: ({ card, table }) => knownTraps(table).filter(({ area }) => area === card),
    }),
  }),
});

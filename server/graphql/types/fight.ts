import type { Fighter, OpenTable } from "../../../rules";
import { builder } from "../builder";

const FighterType = builder.objectRef<Fighter>("Fighter").implement({
  description: "One side of a fight: a party or a creature.",
  fields: (t) => ({
    seat: t.exposeInt("seat", { nullable: true, description: "Set for a party." }),
    card: t.exposeID("card", {
      nullable: true,
      description: "For a creature: the encounter, or the card that set the foe.",
    }),
    combat: t.exposeInt("combat", { description: "Before the die." }),
    die: t.exposeInt("die", { nullable: true, description: "Null until rolled." }),
  }),
});

export const FightType = builder.objectRef<NonNullable<OpenTable["fight"]>>("Fight").implement({
  description: "A fight that is under way.",
  fields: (t) => ({
    attacker: t.expose("attacker", {
      type: FighterType,
      description: "The party that attacks, or that faces a creature.",
    }),
    defender: t.expose("defender", { type: FighterType, description: "The other side." }),
  }),
});

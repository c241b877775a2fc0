import type { CardSet } from "../../../rules";
import { cardText, inLocale } from "../../../rules/text";
import { builder } from "../builder";
import "./area-card";
import { CardType } from "./card";
import "./card-kinds";

const CardSetType = builder.objectRef<{ id: string; set: CardSet }>("CardSet").implement({
  description: "All the cards that a game is played with.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "A hash of its content." }),
    name: t.string({
      description: "Its title.",
      resolve: ({ set }, _args, { locale }) => inLocale(set.data.name, locale),
    }),
    cards: t.field({
      description: "Each different card once.",
      type: [CardType],
      resolve: ({ set }, _args, { locale }) =>
        set.cards.map((card) => ({ ...card, set, text: cardText(set, locale, card.id) })),
    }),
  }),
});

builder.queryField("cardSet", (t) =>
  t.field({
    description:
      "The card set of a game, by its content hash, in the viewer's language. It never changes, so cache it. " +
      "With no id, the site's default set.",
    type: CardSetType,
    nullable: true,
    args: { id: t.arg.id({ required: false }) },
    async resolve(_root, args, { services: { cardSets, db } }) {
      const id = args.id ?? cardSets.defaultId;
      return { id, set: await cardSets.get(db, id) };
    },
  }),
);

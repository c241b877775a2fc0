import { inLocale } from "../../../rules/text";
import type { OfferedSet, RefusedSet, SetShelf } from "../../sets/folder";
import { builder } from "../builder";
import { viewerId } from "../context";

const OfferedSetType = builder.objectRef<OfferedSet>("OfferedSet").implement({
  description: "A card set that a new game can be played with.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "For `createGame`. A hash of its content, so it changes with its file." }),
    name: t.string({
      description: "Its title, in the viewer's language if it has that one.",
      resolve: ({ set }, _args, { locale }) => inLocale(set.data.name, locale),
    }),
    file: t.exposeString("file", { nullable: true, description: "Its file's name. Null for the default set." }),
    maxPlayers: t.int({ description: "The most seats that it has cards for.", resolve: ({ set }) => set.maxPlayers }),
  }),
});

const RefusedSetType = builder.objectRef<RefusedSet>("RefusedSet").implement({
  description: "A file in the site's folder of sets that cannot be played.",
  fields: (t) => ({
    file: t.exposeString("file", { description: "Its name." }),
    problems: t.stringList({
      description: "In the viewer's language. Each names the file, card and field.",
      resolve: ({ problems }, _args, { locale }) => problems[locale],
    }),
  }),
});

const SetShelfType = builder.objectRef<SetShelf>("SetShelf").implement({
  description: "The default card set, and those in the site's folder of sets.",
  fields: (t) => ({
    offered: t.expose("offered", { type: [OfferedSetType], description: "The default set, then by file name." }),
    refused: t.expose("refused", { type: [RefusedSetType], description: "By file name." }),
  }),
});

builder.queryField("cardSets", (t) =>
  t.field({
    description: "The card sets that a new game can choose from just now.",
    type: SetShelfType,
    resolve(_root, _args, context) {
      viewerId(context);
      return context.services.cardSets.shelf();
    },
  }),
);

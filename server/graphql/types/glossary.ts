import { type GlossaryEntry, glossary } from "../../../rules/text/glossary";
import { builder } from "../builder";

const GlossaryEntryType = builder.objectRef<GlossaryEntry>("GlossaryEntry").implement({
  description: "A keyword or a symbol, explained in the viewer's language.",
  fields: (t) => ({
    term: t.exposeString("term", { description: "As in `TextPart.keyword` and `Card.terms`." }),
    name: t.exposeString("name", { description: "What it is called." }),
    meaning: t.exposeString("meaning", { description: "A sentence or two for somebody who has not read the rules." }),
    topic: t.exposeString("topic", { description: "The section of the rulebook that says more: /rules#TOPIC." }),
  }),
});

builder.queryField("glossary", (t) =>
  t.field({
    description: "Every keyword and symbol. It is the same for all card sets, so cache it with them.",
    type: [GlossaryEntryType],
    resolve: (_root, _args, { locale }) => glossary(locale),
  }),
);

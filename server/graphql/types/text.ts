import type { Text, TextPart } from "../../../rules/text";
import { builder } from "../builder";

export const TextPartType = builder.objectRef<TextPart>("TextPart").implement({
  description: "A run of text. At most one of card, seat, keyword and die is set.",
  fields: (t) => ({
    text: t.exposeString("text", { description: "Plain text, never markup." }),
    card: t.exposeID("card", { nullable: true, description: "The card that it names." }),
    seat: t.exposeInt("seat", { nullable: true, description: "The seat that it names." }),
    keyword: t.exposeString("keyword", { nullable: true, description: "The term of the rules, such as exhaust." }),
    die: t.exposeInt("die", { nullable: true, description: "The face of the die that it stands for." }),
  }),
});

export const TEXT = "In the viewer's language: the parts, joined.";
export const PARTS = "The text in runs, with what each one names.";

export const TextLineType = builder.objectRef<Text>("TextLine").implement({
  description: "A line of a card's rules.",
  fields: (t) => ({
    text: t.exposeString("text", { description: TEXT }),
    parts: t.expose("parts", { type: [TextPartType], description: PARTS }),
  }),
});

import type { Card, CardKind, CardSet } from "../../../rules";
import { LOCALES } from "../../../rules/cards/schema/terms";
import type { CardText } from "../../../rules/text";
import { searchText, termsOf } from "../../../rules/text/glossary/card-terms";
import { builder, enumOf } from "../builder";
import { TextLineType } from "./text";

/** A card with its text in one language. */
export type Shown<Some extends Card> = Some & { text: CardText; set: CardSet };

const TYPE_NAMES: Record<CardKind, string> = {
  character: "CharacterCard",
  legend: "CharacterCard",
  area: "AreaCard",
  mission: "MissionCard",
  final: "MissionCard",
  advantage: "AdvantageCard",
  encounter: "EncounterCard",
};

const CardKindType = enumOf<CardKind>("CardKind", "The seven kinds of card.", {
  character: "A member of a party.",
  legend: "A stronger character, gained in place of a recruit.",
  area: "A place that parties move to and explore.",
  mission: "A player's own goal.",
  final: "The goal that wins the game.",
  advantage: "A card held in hand, and played.",
  encounter: "A creature or an event.",
});

const OtherNameType = builder.objectRef<{ language: string; text: string }>("OtherName").implement({
  description: "A card's title in a language that is not the viewer's.",
  fields: (t) => ({
    language: t.exposeString("language", { description: "Its language tag: en or zh-Hant." }),
    text: t.exposeString("text", { description: "The title." }),
  }),
});

export const CardType = builder.interfaceRef<Shown<Card>>("Card").implement({
  description: "A card as printed, in the viewer's language.",
  resolveType: ({ kind }) => TYPE_NAMES[kind],
  fields: (t) => ({
    id: t.id({ description: "Unique in its set. Copies of a card share it.", resolve: ({ id }) => id }),
    kind: t.field({ type: CardKindType, description: "Which deck it belongs to.", resolve: ({ kind }) => kind }),
    name: t.string({ description: "Its title.", resolve: ({ text }) => text.name }),
    otherName: t.field({
      description: "Null if its set gives it only one name.",
      type: OtherNameType,
      nullable: true,
      resolve: ({ name, text: shown }) =>
        LOCALES.flatMap((language) => {
          const text = name[language];
          return text && text !== shown.name ? [{ language, text }] : [];
        })[0],
    }),
    flavour: t.string({
      nullable: true,
      description: "Words that change no rule.",
      resolve: ({ text }) => text.flavour,
    }),
    icon: t.string({
      description: "A game-icons name. The picture is at /icons/NAME.svg, one colour on transparent.",
      resolve: ({ icon }) => icon,
    }),
    lines: t.field({
      description:
        "The generated rules text, a line per clause. " +
        "It leaves out what the typed fields give (stats, timing, type, die table, plain rewards).",
      type: [TextLineType],
      resolve: ({ text }) => text.lines,
    }),
    terms: t.stringList({
      description: "The glossary's terms for its keywords, its symbols and its kind.",
      resolve: (card) => termsOf(card, card.text.lines),
    }),
    searchText: t.string({
      description: "Its name, labels and rules text in both languages, to be searched rather than shown.",
      resolve: (card) => searchText(card.set, card),
    }),
  }),
});

import { DECKS, type Deck, type OpenTable, type Phase, type Table } from "../../../rules";
import { builder, enumOf, type Ref } from "../builder";
import { AreaType } from "./area";
import { FightType } from "./fight";
import { PartyType } from "./party";

const PILES = ["character", "area", "advantage", "encounter"] as const;

const PhaseType = enumOf<Phase>("Phase", "The part of the game that is being played.", {
  setup: "Everyone chooses their starting cards.",
  reset: "Characters are readied, and players discard and play Reset cards.",
  movement: "Parties move, seek or rest.",
  interaction: "Parties attack or trade.",
  exploration: "Parties roll for encounters, and take rewards.",
  crisis: "The last attempts at the final mission.",
  over: "The game has finished.",
});

const DeckSizesType = builder.objectRef<OpenTable["deckSizes"]>("DeckSizes").implement({
  description: "How many cards are left to draw.",
  fields: (t) =>
    Object.fromEntries(
      [...PILES, "legend" as const].map((deck) => [deck, t.exposeInt(deck, { description: `In the ${deck} deck.` })]),
    ),
});

function cardLists<Key extends Deck>(
  name: string,
  description: string,
  keys: readonly Key[],
): Ref<Record<Key, readonly string[]>> {
  return builder.objectRef<Record<Key, readonly string[]>>(name).implement({
    description,
    fields: (t) =>
      Object.fromEntries(
        keys.map((key) => [
          key,
          t.idList({ description: `The ${key} cards.`, resolve: (all): readonly string[] => all[key] }),
        ]),
      ),
  });
}

const DiscardsType = cardLists("Discards", "The discard piles, oldest first.", PILES);
const DecksType = cardLists("Decks", "The decks, top first.", DECKS);

export const TableType = builder.objectRef<Table>("Table").implement({
  description: "The table as the viewer may know it. Cards are ids in the game's card set; seats are indexes.",
  fields: (t) => ({
    round: t.int({ description: "From 1, and 0 during set-up.", resolve: ({ open }) => open.round }),
    phase: t.field({ type: PhaseType, description: "What is being played.", resolve: ({ open }) => open.phase }),
    order: t.intList({ description: "The seats in this round's turn order.", resolve: ({ open }) => open.order }),
    turn: t.int({ nullable: true, description: "Whose turn it is.", resolve: ({ open }) => open.turn }),
    parties: t.field({
      description: "By seat.",
      type: [PartyType],
      resolve: ({ open, secrets }) =>
        open.parties.map((party, seat) => ({ seat, secrets: secrets[seat] ?? null, ...party })),
    }),
    areas: t.field({
      description: "The areas in play.",
      type: [AreaType],
      resolve: (table) => table.open.areas.map((area) => ({ table, ...area })),
    }),
    deckSizes: t.field({
      type: DeckSizesType,
      description: "Known to everyone.",
      resolve: ({ open }) => open.deckSizes,
    }),
    discards: t.field({ type: DiscardsType, description: "Known to everyone.", resolve: ({ open }) => open.discards }),
    finalMission: t.id({
      description: "Null while hidden.",
      nullable: true,
      resolve: ({ open, hidden }) => open.finalMission ?? hidden?.finalMission,
    }),
    crisisRound: t.int({
      description: "The round after which the Crisis comes. Null while the final mission is hidden.",
      nullable: true,
      resolve: ({ open }) => open.crisisRound,
    }),
    fight: t.field({
      type: FightType,
      nullable: true,
      description: "Null between fights.",
      resolve: ({ open }) => open.fight,
    }),
    resolving: t.idList({
      description: "Cards that are being played or met right now, oldest first.",
      resolve: ({ open }) => open.resolving,
    }),
    decks: t.field({
      description: "Each deck, top first. Null until the game ends.",
      type: DecksType,
      nullable: true,
      resolve: ({ hidden }) => hidden?.decks,
    }),
  }),
});

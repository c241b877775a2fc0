import type { Asked, Offer } from "../../../rules";
import { promptText } from "../../../rules/text";
import type { PromptView } from "../../games/view";
import { builder, enumOf } from "../builder";
import { OptionType } from "./option";
import { PARTS, TEXT, TextPartType } from "./text";

const PromptKind = enumOf<Asked["kind"]>("PromptKind", "What a prompt asks.", {
  keepCharacter: "Set-up: which of the two characters to keep.",
  giveUpAdvantage: "Set-up: which advantage to give up.",
  reset: "The viewer's Reset turn.",
  hire: "Whether to hire a character that another player discarded.",
  takeAdvantage: "Whether to take an advantage that another player discarded.",
  movement: "The viewer's Movement turn.",
  discardArea: "Which area makes room for the new one.",
  saveArea: "Whether to pay an advantage to keep an area in play.",
  interaction: "The viewer's Interaction turn.",
  composeTrade: "What to put in a trade offer.",
  answerTrade: "Whether to accept an offer.",
  tradeBack: "Which advantage to give for an offer.",
  explore: "The viewer's Exploration turn, before the roll.",
  reward: "Which of the area's rewards to take.",
  reveal: "Whether to reveal the final mission.",
  fight: "Whether to play a combat card.",
  steal: "Whether to take an advantage from the loser.",
  moment: "Whether to interrupt.",
  pickCharacter: "Which character something happens to.",
  discard: "Which advantages to discard.",
  branch: "Which of a card's alternatives happens.",
  destination: "Where a card sends the party.",
  reclaim: "Which discarded advantage to take back.",
  payer: "Which character is exhausted to pay for a card.",
  target: "What a card is aimed at.",
  cost: "Which advantage is discarded as a cost.",
});

const OfferType = builder.objectRef<Offer>("Offer").implement({
  description: "A proposed trade.",
  fields: (t) => ({
    from: t.exposeInt("from", { description: "The seat that offers." }),
    to: t.exposeInt("to", { description: "The seat that answers." }),
    givenAdvantages: t.exposeIDList("givenAdvantages", { description: "Advantages that the proposer gives." }),
    givenCharacters: t.exposeIDList("givenCharacters", { description: "Characters that the proposer gives." }),
    askedCharacters: t.exposeIDList("askedCharacters", { description: "Characters that the partner would give." }),
    askedAdvantages: t.exposeInt("askedAdvantages", {
      description: "How many advantages the partner would pick and give.",
    }),
  }),
});

function subjectOf(question: Asked): string | null {
  const about = question.kind === "moment" ? question.moment : question;
  if ("card" in about) return about.card;
  return "area" in about ? about.area : null;
}

export const PromptType = builder.objectRef<PromptView>("Prompt").implement({
  description: "A question for the viewer. Every pick of `min` to `max` different options is legal.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Shared with no other prompt, in any game." }),
    kind: t.field({ type: PromptKind, description: "What it asks.", resolve: ({ question }) => question.kind }),
    text: t.string({ description: TEXT, resolve: (prompt) => promptText(prompt.reader, prompt).text }),
    parts: t.field({
      type: [TextPartType],
      description: PARTS,
      resolve: (prompt) => promptText(prompt.reader, prompt).parts,
    }),
    min: t.exposeInt("min", { description: "The fewest options to pick." }),
    max: t.exposeInt("max", { description: "The most options to pick." }),
    options: t.field({
      description: "What there is to pick from.",
      type: [OptionType],
      resolve: (prompt) => prompt.options.map((option) => ({ prompt, ...option })),
    }),
    defaultOptionIds: t.exposeIDList("defaultIds", {
      description: "The safe answer, which abandons a half-made choice.",
    }),
    card: t.id({
      description: "The card that the question is about, if any.",
      nullable: true,
      resolve: ({ question }) => subjectOf(question),
    }),
    offer: t.field({
      description: "The offer being composed or answered.",
      type: OfferType,
      nullable: true,
      resolve: ({ question }) => ("offer" in question ? question.offer : null),
    }),
  }),
});

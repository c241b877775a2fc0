import type { Choice } from "../../../rules";
import { missingActions } from "../../../rules/guidance/missing";
import type { Sight } from "../../../rules/guidance/sight";
import { type Reason, type Unplayable, unplayable } from "../../../rules/guidance/unplayable";
import { optionLabel, promptText, type Text } from "../../../rules/text";
import { Guide, type Preview } from "../../../rules/text/guidance";
import type { PromptView } from "../../games/view";
import { builder, enumOf } from "../builder";
import { OptionKind, OptionType } from "./option";
import { PromptType } from "./prompt";
import { TEXT, TextLineType } from "./text";

const NOTHING: Text = { text: "", parts: [] };

/** Null if it fails. */
function guided<Told>({ advice, reader }: PromptView, tell: (guide: Guide, sight: Sight) => Told): Told | null {
  return advice.from((sight) => tell(new Guide(reader, sight), sight));
}

function plainPreview(label: Text): Preview {
  return { question: label, note: NOTHING, warnings: [], action: label.text };
}

const UnplayableReason = enumOf<Reason["is"]>("UnplayableReason", "Why a card or an ability is not offered.", {
  notYourTurn: "Its phase has come, but it is a rival's turn.",
  otherQuestion: "The open question must be answered first.",
  timing: "It belongs to another phase, or to a fight.",
  otherMoment: "It is an interruption that answers something else.",
  condition: "The condition in its text does not hold.",
  target: "There is nothing to aim it at.",
  payer: "No ready character has the skill to pay for it.",
  nullified: "Its character is nullified.",
  exhausted: "Its character is exhausted.",
  emptyHand: "It costs an advantage, and the hand is empty.",
  used: "It works once a round, and has been used.",
});

const UnplayableType = builder.objectRef<Unplayable & { text: string }>("Unplayable").implement({
  description: "An advantage in the viewer's hand, or an activated ability of theirs, that cannot be played now.",
  fields: (t) => ({
    card: t.exposeID("card", { description: "The advantage, or the card that has the ability." }),
    ability: t.exposeInt("ability", { nullable: true, description: "Which ability, from 0. Null for a card in hand." }),
    reason: t.field({ type: UnplayableReason, description: "What stops it.", resolve: ({ reason }) => reason.is }),
    text: t.exposeString("text", { description: "The reason, in the viewer's language." }),
  }),
});

const MissingType = builder.objectRef<{ do: Choice["do"]; seat?: number; why: Text }>("MissingAction").implement({
  description: "An action that this kind of prompt often offers, and that is not offered now.",
  fields: (t) => ({
    kind: t.field({ type: OptionKind, description: "The kind of option.", resolve: (missing) => missing.do }),
    seat: t.exposeInt("seat", { nullable: true, description: "The rival that it would be aimed at." }),
    text: t.string({ description: `Why. ${TEXT}`, resolve: ({ why }) => why.text }),
  }),
});

const PreviewType = builder.objectRef<Preview>("Preview").implement({
  description: "What picking an option would do, for a player to read before confirming it.",
  fields: (t) => ({
    question: t.expose("question", { type: TextLineType, description: "The option as a question." }),
    note: t.expose("note", { type: TextLineType, description: "What follows, or what it costs. It may be empty." }),
    warnings: t.expose("warnings", { type: [TextLineType], description: "What the player might regret." }),
    action: t.exposeString("action", { description: "A word or two for the button that confirms it." }),
  }),
});

builder.objectFields(PromptType, (t) => ({
  question: t.field({
    type: TextLineType,
    description: "What is asked, in short. `text` begins with it.",
    resolve: (prompt) => guided(prompt, (guide) => guide.question()) ?? promptText(prompt.reader, prompt),
  }),
  why: t.field({
    type: TextLineType,
    description: "Why it is asked. At a moment, what the dice come to and which cards can answer.",
    resolve: (prompt) => guided(prompt, (guide) => guide.why()) ?? NOTHING,
  }),
  unplayable: t.field({
    type: [UnplayableType],
    description: "Every advantage in hand and activated ability that no option plays.",
    resolve: (prompt) =>
      guided(prompt, (guide, sight) =>
        unplayable(sight).map((each) => ({ text: guide.reason(each.reason).text, ...each })),
      ) ?? [],
  }),
  missing: t.field({
    type: [MissingType],
    description: "Why an attack, a trade, a seek, a reward or sending an offer is not among the options.",
    resolve: (prompt) =>
      guided(prompt, (guide, sight) =>
        missingActions(sight).map((each) => ({ why: guide.lack(each.lack), ...each })),
      ) ?? [],
  }),
}));

builder.objectField(OptionType, "preview", (t) =>
  t.field({
    type: PreviewType,
    description: "What picking it would do.",
    resolve: ({ prompt, choice }) =>
      guided(prompt, (guide) => guide.preview(choice)) ?? plainPreview(optionLabel(prompt.reader, prompt, choice)),
  }),
);

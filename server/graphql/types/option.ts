import type { Choice, Option } from "../../../rules";
import { optionLabel } from "../../../rules/text";
import type { PromptView } from "../../games/view";
import { builder, enumOf } from "../builder";

export const OptionKind = enumOf<Choice["do"]>("OptionKind", "What picking an option does.", {
  pass: "Do nothing: end the Reset turn, pass, decline, take no reward.",
  back: "Abandon a half-made choice.",
  reveal: "Reveal the final mission.",
  play: "Play the advantage `card`.",
  use: "Use an ability of `card`.",
  discard: "Discard `card`.",
  pickCard: "Choose `card`, as the prompt says. It may be in play, in hand, in a discard pile, or a set-up candidate.",
  pickArea: "Choose `area`, as the prompt says.",
  pickSeat: "Choose the party of `seat`, as the prompt says.",
  move: "Move to `area`, or stay in it.",
  seek: "Seek the discarded `area`, or the top of the deck if that is null.",
  rest: "Leave the area, and be stronger next round.",
  attack: "Attack the party of `seat`.",
  trade: "Begin an offer to `seat`.",
  give: "Add my `card` to the offer.",
  request: "Ask for the partner's character `card`, or for one more advantage if that is null.",
  withdraw: "Take `card` out of the offer, or ask for one advantage fewer if that is null.",
  send: "Send the offer.",
  accept: "Accept the offer.",
  explore: "Roll on the area's table.",
  draw: "Take the area's advantage reward.",
  recruit: "Draw a character.",
  legend: "Discard an advantage, and gain a legend.",
  attempt: "Try the mission or final mission `card`.",
  special: "Take the area's EX reward.",
  steal: "Take a random advantage from the loser.",
  branch: "One branch of a card's 'choose one'.",
});

export const OptionType = builder.objectRef<Option & { prompt: PromptView }>("Option").implement({
  description: "One possible pick.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Means something within its prompt only." }),
    label: t.string({
      description: "In the viewer's language.",
      resolve: ({ prompt, choice }) => optionLabel(prompt.reader, prompt, choice).text,
    }),
    kind: t.field({ type: OptionKind, description: "What picking it does.", resolve: ({ choice }) => choice.do }),
    card: t.id({
      description: "The card that it stands for.",
      nullable: true,
      resolve: ({ choice }) => ("card" in choice ? choice.card : null),
    }),
    inPlay: t.boolean({
      description: "Whether it discards the organization or faction in play, and not a copy of `card` in hand.",
      resolve: ({ choice }) => choice.do === "discard" && choice.inPlay === true,
    }),
    area: t.id({
      description: "The area that it stands for.",
      nullable: true,
      resolve: ({ choice }) => ("area" in choice ? choice.area : null),
    }),
    seat: t.int({
      description: "The seat that it stands for.",
      nullable: true,
      resolve: ({ choice }) => ("seat" in choice ? choice.seat : null),
    }),
  }),
});

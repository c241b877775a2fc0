import { HABIT_KINDS, type HabitKind, type Stance } from "../../../rules/orders/habits";
import { habitText } from "../../../rules/text/habits";
import { viewGame } from "../../games/view";
import { type HabitsView, type HabitView, setHabits, setUsualStance, viewHabits } from "../../orders/account";
import { setBluffing, setStance } from "../../orders/change";
import type { CardStance } from "../../orders/view";
import { builder, enumOf } from "../builder";
import { viewerId } from "../context";
import { GameType } from "./game";

const HabitKindType = enumOf(
  "HabitKind",
  "A kind of question that a habit answers.",
  Object.fromEntries(HABIT_KINDS.map((kind) => [kind, habitText("en", { kind })])) as Record<HabitKind, string>,
);

const StanceType = enumOf<Stance>("Stance", "When an interruption or a combat card is worth a question.", {
  relevant: "When it could change the outcome for the viewer's party, or for a rival's mission.",
  always: "Whenever it can be played.",
  never: "Never.",
});

const HabitType = builder.objectRef<HabitView>("Habit").implement({
  description: "A standing answer, which holds in all the viewer's games while it is on.",
  fields: (t) => ({
    kind: t.expose("kind", { type: HabitKindType, description: "Which habit it is." }),
    text: t.exposeString("text", { description: "One sentence in the viewer's language, with its percent." }),
    isOn: t.exposeBoolean("isOn", { description: "Whether the viewer has switched it on." }),
    percent: t.exposeInt("percent", {
      nullable: true,
      description: "The odds that it goes by: the viewer's, or the usual ones. Null if it takes none.",
    }),
    isSuggested: t.exposeBoolean("isSuggested", { description: "Whether a new player is advised to switch it on." }),
  }),
});

const HabitsType = builder.objectRef<HabitsView>("Habits").implement({
  description: "The orders that belong to the viewer's account.",
  fields: (t) => ({
    choices: t.expose("choices", { type: [HabitType], description: "Every habit, on or off." }),
    hasChosen: t.exposeBoolean("hasChosen", { description: "Whether `setHabits` was ever called, even with none." }),
    stance: t.expose("stance", { type: StanceType, description: "For a card with no stance of its own." }),
  }),
});

const HabitInput = builder.inputType("HabitInput", {
  description: "A habit to have on.",
  fields: (t) => ({
    kind: t.field({ type: HabitKindType, description: "Which habit." }),
    percent: t.int({ required: false, description: "0 to 100, for a habit that takes one. The usual if left out." }),
  }),
});

const CardStanceType = builder.objectRef<CardStance>("CardStance").implement({
  description: "When the viewer is asked about one of their cards.",
  fields: (t) => ({
    card: t.exposeID("card", { description: "A card in their hand or in play." }),
    stance: t.expose("stance", { type: StanceType, description: "The one that holds for it." }),
    isOwn: t.exposeBoolean("isOwn", {
      description: "Whether it was set for this card, or is the account's usual one.",
    }),
  }),
});

builder.objectFields(GameType, (t) => ({
  stances: t.field({
    description: "Each of the viewer's cards to which a stance applies. Empty unless the game is being played.",
    type: [CardStanceType],
    resolve: ({ orders }) => orders.stances(),
  }),
  isBluffing: t.boolean({
    description: "Whether the viewer is asked at a moment even with nothing to play, so that a pause tells nothing.",
    resolve: ({ orders }) => orders.isBluffing,
  }),
}));

builder.queryField("habits", (t) =>
  t.field({
    description: "The viewer's habits and usual stance.",
    type: HabitsType,
    resolve: (_root, _args, context) => viewHabits(context.services, viewerId(context), context.locale),
  }),
);

builder.mutationFields((t) => ({
  setHabits: t.field({
    description: "Replaces the viewer's habits. They answer at once any open prompt that they cover, in every game.",
    type: HabitsType,
    args: { habits: t.arg({ type: [HabitInput], description: "Those to have on. The rest are switched off." }) },
    async resolve(_root, { habits }, context) {
      await setHabits(context.services, viewerId(context), habits);
      return viewHabits(context.services, viewerId(context), context.locale);
    },
  }),
  setUsualStance: t.field({
    description: "Sets the stance of every card that has none of its own, in all the viewer's games.",
    type: HabitsType,
    args: { stance: t.arg({ type: StanceType, description: "The new usual stance." }) },
    async resolve(_root, { stance }, context) {
      await setUsualStance(context.services, viewerId(context), stance);
      return viewHabits(context.services, viewerId(context), context.locale);
    },
  }),
  setStance: t.field({
    description: "Sets the viewer's stance for one card, and its copies, for the rest of a game.",
    type: GameType,
    args: {
      gameId: t.arg.id({ description: "A game that is being played." }),
      card: t.arg.id({ description: "A card that interrupts or is used in a fight. It need not be held yet." }),
      stance: t.arg({ type: StanceType, required: false, description: "Null goes back to the usual stance." }),
    },
    async resolve(_root, input, context) {
      await setStance(context.services, viewerId(context), input);
      return viewGame(context, viewerId(context), input.gameId);
    },
  }),
  setBluffing: t.field({
    description: "Switches the viewer's bluffing on or off in one game.",
    type: GameType,
    args: {
      gameId: t.arg.id({ description: "A game that is being played." }),
      isBluffing: t.arg.boolean({ description: "Whether to be asked even with nothing to play." }),
    },
    async resolve(_root, { gameId, isBluffing }, context) {
      await setBluffing(context.services, viewerId(context), gameId, isBluffing);
      return viewGame(context, viewerId(context), gameId);
    },
  }),
}));

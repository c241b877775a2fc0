import type { Danger, Order, StepKind } from "../../../rules/orders/plan";
import type { Text } from "../../../rules/text";
import { orderText } from "../../../rules/text/plans";
import type { Read } from "../../orders/view";
import { builder, enumOf } from "../builder";
import { PARTS, TEXT, TextPartType } from "./text";

export const StepKindType = enumOf<StepKind>("StepKind", "A decision that can be planned.", {
  reset: "The Reset turn.",
  pickUp: "Whether to hire or take what other players discarded in Reset.",
  movement: "The Movement turn.",
  areas: "Which area to discard after seeking, or to save.",
  interaction: "The Interaction turn.",
  reward: "Which reward to take after exploring.",
  reveal: "Whether to reveal the final mission.",
});

const OrderKindType = enumOf<Order["do"]>("OrderKind", "What an order does.", {
  play: "Plays `card`, or uses its `ability`, aimed at `area`, `character` or `seat`.",
  discard: "Discards `card`.",
  hire: "Hires `card`, or the best character on offer.",
  takeAdvantage: "Takes `card`, or the best advantage on offer.",
  move: "Moves to or stays in `area`, `unless` it has a danger. With `card`, only to try that mission at `percent`.",
  seek: "Seeks the discarded `area`, or the top of the deck.",
  rest: "Rests.",
  discardArea: "Discards `area` to make room.",
  saveArea: "Saves `area`, and pays with `card` or the least useful advantage.",
  attack: "Attacks `seat` at odds of `percent` or better.",
  attempt: "Attempts the mission `card` at odds of `percent` or better.",
  draw: "Draws advantages as the reward.",
  recruit: "Recruits a character as the reward.",
  legend: "Recruits a legend as the reward.",
  special: "Takes the area's special reward.",
  reveal: "Reveals the final mission.",
});

const DangerType = enumOf<Danger>("Danger", "What can make a plan pass an area over.", {
  trap: "A rival's trap.",
  rival: "Any rival's party.",
  strongerRival: "A rival's party that is stronger than the viewer's.",
  guardian: "A guardian.",
});

/** Every kind of order draws on these. */
interface FlatOrder {
  do: Order["do"];
  card?: string;
  ability?: number;
  area?: string;
  character?: string;
  seat?: number;
  percent?: number;
  unless?: Danger[];
}

const MEANINGS: Record<keyof FlatOrder, string> = {
  do: "What it does, which also says which other fields it has.",
  card: "The card that is played, discarded, taken, paid or attempted.",
  ability: "Which of the card's abilities is used, from 0.",
  area: "The area that it is about, or aims at.",
  character: "The character that it aims at.",
  seat: "The seat that it attacks, or aims at.",
  percent: "The least chance of success, from 0 to 100, at which it is followed.",
  unless: "The dangers that make it pass the area over.",
};

export type OrderView = Read<{ order: Order }>;

const flat = ({ order }: OrderView): FlatOrder => order;
const words = ({ reader, order }: OrderView): Text => orderText(reader, order);

export const OrderType = builder.objectRef<OrderView>("Order").implement({
  description: "One line of a plan's step. Less its text and parts, it is an `OrderInput`.",
  fields: (t) => ({
    do: t.field({ type: OrderKindType, description: MEANINGS.do, resolve: (it) => flat(it).do }),
    card: t.id({ nullable: true, description: MEANINGS.card, resolve: (it) => flat(it).card }),
    ability: t.int({ nullable: true, description: MEANINGS.ability, resolve: (it) => flat(it).ability }),
    area: t.id({ nullable: true, description: MEANINGS.area, resolve: (it) => flat(it).area }),
    character: t.id({ nullable: true, description: MEANINGS.character, resolve: (it) => flat(it).character }),
    seat: t.int({ nullable: true, description: MEANINGS.seat, resolve: (it) => flat(it).seat }),
    percent: t.int({ nullable: true, description: MEANINGS.percent, resolve: (it) => flat(it).percent }),
    unless: t.field({
      type: [DangerType],
      nullable: true,
      description: MEANINGS.unless,
      resolve: (it) => flat(it).unless,
    }),
    text: t.string({ description: TEXT, resolve: (it) => words(it).text }),
    parts: t.field({ type: [TextPartType], description: PARTS, resolve: (it) => words(it).parts }),
  }),
});

const OrderInput = builder.inputType("OrderInput", {
  description: "One of a step's `choices`, in which `percent` and `unless` may be changed. A null is a field left out.",
  fields: (t) => ({
    do: t.field({ type: OrderKindType, description: MEANINGS.do }),
    card: t.id({ required: false, description: MEANINGS.card }),
    ability: t.int({ required: false, description: MEANINGS.ability }),
    area: t.id({ required: false, description: MEANINGS.area }),
    character: t.id({ required: false, description: MEANINGS.character }),
    seat: t.int({ required: false, description: MEANINGS.seat }),
    percent: t.int({ required: false, description: MEANINGS.percent }),
    unless: t.field({ type: [DangerType], required: false, description: MEANINGS.unless }),
  }),
});

export const STEP_MEANINGS = {
  kind: "Which decision it is.",
  round: "The round in which it comes up.",
  orders: "PLAY and DISCARD are all carried out. Of the rest, the first that can be followed is. With none, it passes.",
};

export const StepInput = builder.inputType("StepInput", {
  description: "One of the offer's steps, filled in. A decision that is left out of the plan is asked.",
  fields: (t) => ({
    kind: t.field({ type: StepKindType, description: STEP_MEANINGS.kind }),
    round: t.int({ description: STEP_MEANINGS.round }),
    orders: t.field({ type: [OrderInput], description: STEP_MEANINGS.orders }),
  }),
});

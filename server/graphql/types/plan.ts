import type { FiledStep, Order, Step, StepOffer } from "../../../rules/orders/plan";
import type { Reader, Text } from "../../../rules/text";
import { lapseText, planText, stepText } from "../../../rules/text/plans";
import type { OfferView, PlanView, Read } from "../../orders/view";
import { builder, enumOf } from "../builder";
import { OrderType, type OrderView, STEP_MEANINGS, StepKindType } from "./order";
import { PARTS, TEXT, TextLineType, TextPartType } from "./text";

const StepStatusType = enumOf<FiledStep["status"]>("StepStatus", "How far a step has got.", {
  pending: "Still to come.",
  done: "Carried out, or its time has passed.",
  lapsed: "Its premise changed, so the decision is asked.",
});

const ordersFor = (reader: Reader, orders: Order[]): OrderView[] => orders.map((order) => ({ order, reader }));
const stepsFor = <Each>(reader: Reader, steps: Each[]): Read<{ step: Each }>[] =>
  steps.map((step) => ({ step, reader }));

const PlanStepType = builder.objectRef<Read<{ step: FiledStep }>>("PlanStep").implement({
  description: "One decision of a plan.",
  fields: (t) => ({
    kind: t.field({ type: StepKindType, description: STEP_MEANINGS.kind, resolve: ({ step }) => step.kind }),
    round: t.int({ description: STEP_MEANINGS.round, resolve: ({ step }) => step.round }),
    orders: t.field({
      type: [OrderType],
      description: STEP_MEANINGS.orders,
      resolve: ({ reader, step }) => ordersFor(reader, step.orders),
    }),
    text: t.string({ description: TEXT, resolve: ({ reader, step }) => stepText(reader, step).text }),
    parts: t.field({
      type: [TextPartType],
      description: PARTS,
      resolve: ({ reader, step }) => stepText(reader, step).parts,
    }),
    status: t.field({ type: StepStatusType, description: "How far it has got.", resolve: ({ step }) => step.status }),
    lapse: t.field({
      description: "Why it lapsed, if it did.",
      type: TextLineType,
      nullable: true,
      resolve: ({ reader, step }) => step.lapse && lapseText(reader, step.lapse),
    }),
  }),
});

/** What is left to do, while anything is. */
function sentence({ reader, steps }: PlanView): Text {
  const pending = steps.filter(({ status }) => status === "pending");
  return planText(reader, pending.length > 0 ? pending : steps);
}

export const PlanType = builder.objectRef<PlanView>("Plan").implement({
  description: "Answers to the viewer's coming decisions. Its text is one sentence: the pending steps, or else all.",
  fields: (t) => ({
    text: t.string({ description: TEXT, resolve: (plan) => sentence(plan).text }),
    parts: t.field({ type: [TextPartType], description: PARTS, resolve: (plan) => sentence(plan).parts }),
    steps: t.field({
      type: [PlanStepType],
      description: "In the order in which they come.",
      resolve: ({ reader, steps }) => stepsFor(reader, steps),
    }),
  }),
});

const suggestion = ({ kind, round, suggested }: StepOffer): Step => ({ kind, round, orders: suggested });

const StepOfferType = builder.objectRef<Read<{ step: StepOffer }>>("StepOffer").implement({
  description: "A decision that can be planned now. Its text tells of the suggested orders.",
  fields: (t) => ({
    kind: t.field({ type: StepKindType, description: STEP_MEANINGS.kind, resolve: ({ step }) => step.kind }),
    round: t.int({ description: STEP_MEANINGS.round, resolve: ({ step }) => step.round }),
    suggested: t.field({
      type: [OrderType],
      description: "What it is filled in with.",
      resolve: ({ reader, step }) => ordersFor(reader, step.suggested),
    }),
    choices: t.field({
      type: [OrderType],
      description: "Every order that it can hold, each with its usual `percent` and `unless`.",
      resolve: ({ reader, step }) => ordersFor(reader, step.choices),
    }),
    text: t.string({ description: TEXT, resolve: ({ reader, step }) => stepText(reader, suggestion(step)).text }),
    parts: t.field({
      type: [TextPartType],
      description: PARTS,
      resolve: ({ reader, step }) => stepText(reader, suggestion(step)).parts,
    }),
  }),
});

const suggested = ({ reader, steps }: OfferView): Text => planText(reader, steps.map(suggestion));

export const PlanOfferType = builder.objectRef<OfferView>("PlanOffer").implement({
  description: "The viewer's coming decisions, up to one full cycle. Its text is the suggested plan, as one sentence.",
  fields: (t) => ({
    id: t.exposeID("id", {
      description: "Stands for the table as it was offered. Pass it to `filePlan` as `offerId`.",
    }),
    text: t.string({ description: TEXT, resolve: (offer) => suggested(offer).text }),
    parts: t.field({ type: [TextPartType], description: PARTS, resolve: (offer) => suggested(offer).parts }),
    steps: t.field({
      type: [StepOfferType],
      description: "Those of the suggested plan, in the order in which they come.",
      resolve: ({ reader, steps }) => stepsFor(reader, steps),
    }),
    laterSteps: t.field({
      type: [StepOfferType],
      description: "The rest of the cycle, which is better decided after the coming reward. A plan may hold these too.",
      resolve: ({ reader, later }) => stepsFor(reader, later()),
    }),
  }),
});

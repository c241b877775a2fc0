import { readSituation, type Situation } from "../../bots/situation";
import type { CardSet } from "../../cards/card-set";
import type { CardId } from "../../cards/schema/terms";
import { isPlay } from "../../engine/plays";
import type { Choice, Prompt } from "../../engine/prompt";
import type { View } from "../../engine/view";
import type { Note, Orders } from "../orders";
import { type FiledStep, isErrand, type Lapse, type Order, type Plan } from "../plan";
import type { PlanNote } from "../plan-notes";
import { detailFor, keptCards } from "./details";
import { errandOption } from "./errands";
import { lapseNow } from "./premise";
import { type Weighed, weigh } from "./ranked";
import { stepNow, withStep } from "./standing";
import { isTurn, kindAsked } from "./timing";
import { type Windfall, windfall } from "./windfalls";

/** What a plan says to a prompt, and the plan that is left. With no `optionIds` it says nothing. */
export interface Followed {
  plan: Plan;
  notes: Note[];
  optionIds?: readonly string[];
  /** The order that the answer begins, whose chain is to be finished. */
  order?: Order;
}

export function lapsed(plan: Plan, step: FiledStep, lapse: Lapse): Followed {
  return {
    plan: withStep(plan, step, { status: "lapsed", lapse }),
    notes: [{ type: "planLapsed", step: step.kind, lapse }],
  };
}

/** The card whose text an order sets going. */
function causeOf({ me }: Situation, order: Order): CardId | undefined {
  if (order.do === "special") return me.area?.id;
  return order.do === "play" || order.do === "attempt" ? order.card : undefined;
}

function carryOut(s: Situation, { plan, notes }: Followed, step: FiledStep, weighed: Weighed): Followed {
  const { order, option, odds, paid } = weighed;
  const { kind, round } = step;
  const card = causeOf(s, order);
  const note: PlanNote = {
    type: "planFollowed",
    step: kind,
    order,
    ...(odds === undefined ? {} : { odds }),
    ...(paid && { paid }),
  };
  return {
    plan: card ? { ...plan, underWay: { kind, round, card } } : plan,
    notes: [...notes, note],
    optionIds: [option.id],
    order,
  };
}

function byHabit({ plan, notes }: Followed, { order, option }: Windfall): Followed {
  const cards = order.ability === undefined ? [order.card] : [];
  const note: Note = { type: "habitFollowed", habit: "freeCards", played: order.card, cards };
  return { plan, notes: [...notes, note], optionIds: [option.id], order };
}

/** Movement and a seeker's discard have no way to pass. */
function deadEnd(s: Situation, { question }: Prompt, { orders }: FiledStep): Lapse | null {
  if (question.kind === "discardArea") return { why: "noAreaToDiscard" };
  if (question.kind !== "movement") return null;
  const first = orders.find((order) => !isErrand(order));
  if (!first) return null;
  const isGone = first.do === "move" && !s.open.areas.some(({ card }) => card === first.area);
  return isGone ? { why: "areaGone", card: first.area } : { why: "noDestination" };
}

function followStep(s: Situation, prompt: Prompt, plan: Plan, step: FiledStep, { habits }: Orders): Followed {
  const notes: PlanNote[] = [];
  const errands = step.orders.filter(isErrand);
  for (const [at, order] of errands.entries()) {
    if (at < step.progress) continue;
    const option = errandOption(s, order);
    if (option)
      return carryOut(s, { plan: withStep(plan, step, { progress: at + 1 }), notes }, step, { order, option });
    if (order.do === "play") notes.push({ type: "planSkipped", step: step.kind, order });
  }

  const found = step.kind === "reset" && habits.some(({ kind }) => kind === "freeCards") && windfall(s, step);
  if (found) return byHabit({ plan: withStep(plan, step, { progress: errands.length }), notes }, found);

  // The lesser steps can be asked more than once, and close when their time has passed.
  const after = withStep(plan, step, isTurn(step) ? { status: "done", progress: errands.length } : {});
  for (const order of step.orders) {
    const weighed = weigh(s, order, keptCards(after));
    if (!weighed) continue;
    if (!weighed.barred) return carryOut(s, { plan: after, notes }, step, weighed);
    notes.push({
      type: "planSkipped",
      step: step.kind,
      order,
      ...(weighed.odds === undefined ? {} : { odds: weighed.odds }),
    });
  }
  const lapse = deadEnd(s, prompt, step);
  if (lapse) {
    const stopped = lapsed(plan, step, lapse);
    return { ...stopped, notes: [...notes, ...stopped.notes] };
  }
  const forgoes =
    step.kind === "movement" || (step.kind === "reward" && prompt.options.some(({ choice }) => isAction(choice)));
  if (forgoes) notes.push({ type: "planFollowed", step: step.kind, order: null });
  return { plan: after, notes, optionIds: prompt.defaultIds };
}

function isAction(choice: Choice): boolean {
  return !isPlay(choice) && choice.do !== "pass" && choice.do !== "explore" && choice.do !== "reveal";
}

function isOwnDetail({ underWay }: Plan, { table }: View, { question, seat }: Prompt): boolean {
  return (
    "card" in question &&
    underWay?.card === question.card &&
    underWay.round === table.open.round &&
    table.open.turn === seat
  );
}

/** What a plan says to the open prompt of `view`, which is the first of its chain. */
export function followPlan(set: CardSet, view: View, prompt: Prompt, orders: Orders, filed: Plan): Followed {
  const kind = kindAsked(view);
  const isDetail = isOwnDetail(filed, view, prompt);
  if (!kind && !isDetail && prompt.question.kind !== "explore") return { plan: filed, notes: [] };
  const s = readSituation(set, view, prompt.seat);
  if (isDetail) return { plan: filed, notes: [], optionIds: detailFor(s, prompt, null, keptCards(filed)) ?? undefined };

  const plan = { steps: filed.steps };
  const reveal = stepNow(plan, view, "reveal");
  const revealing = reveal?.status === "pending" && reveal.orders[0] && weigh(s, reveal.orders[0], []);
  if (reveal && revealing)
    return carryOut(s, { plan: withStep(plan, reveal, { status: "done" }), notes: [] }, reveal, revealing);

  const step = stepNow(plan, view, kind);
  if (step?.status === "pending") {
    const lapse = lapseNow(s, step);
    return lapse ? lapsed(plan, step, lapse) : followStep(s, prompt, plan, step, orders);
  }
  return { plan, notes: [] };
}

/** The next link of a chain that `order` began. */
export function finishOrder(set: CardSet, view: View, prompt: Prompt, plan: Plan, order: Order): readonly string[] {
  const optionIds = detailFor(readSituation(set, view, prompt.seat), prompt, order, keptCards(plan));
  if (!optionIds) throw new Error(`An order to ${order.do} has no answer to "${prompt.question.kind}"`);
  return optionIds;
}

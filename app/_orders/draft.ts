// A plan that is not filed yet, and the edits that can be made to it.
import type { Order, Plan, PlanOffer, Slot, StepInput, StepOffer } from "./types";

/** The orders of each step, by its key. A step that is left out is asked. */
export type Draft = Readonly<Record<string, Order[] | undefined>>;

/** The server takes no more in one step. */
export const MOST_ORDERS = 20;

const TURNS: Slot["kind"][] = ["RESET", "MOVEMENT", "INTERACTION", "REWARD"];

/** The wish to reveal lasts a whole cycle, so its round moves as the game does. */
export function stepKey({ kind, round }: Slot): string {
  return kind === "REVEAL" ? kind : `${kind} ${round}`;
}

/** What tells one choice from another, whatever its conditions. Any card may pay to save an area. */
export function orderKey({ do: verb, card, ability, area, character, seat }: Order): string {
  return [verb, verb === "SAVE_AREA" ? null : card, ability, area, character, seat].join();
}

/** These are all carried out, in turn. The others are ranked. */
export function isErrand(order: Order): boolean {
  return order.do === "PLAY" || order.do === "DISCARD";
}

/** Every step that a plan can hold. The wish to reveal comes last. */
export function cycleOf({ steps, laterSteps = [] }: Pick<PlanOffer, "steps" | "laterSteps">): StepOffer[] {
  return [...steps, ...laterSteps].sort((a, b) => Number(a.kind === "REVEAL") - Number(b.kind === "REVEAL"));
}

export function pendingOf(plan: Plan | null): Draft {
  const pending = plan?.steps.filter(({ status }) => status === "PENDING") ?? [];
  return Object.fromEntries(pending.map((step) => [stepKey(step), step.orders]));
}

/** The steps on offer that lie beyond a plan. One that it skips was left to be asked on purpose. */
function beyond(offered: StepOffer[], plan: Plan | null): StepOffer[] {
  const planned = plan?.steps.filter(({ kind }) => kind !== "REVEAL").map(stepKey) ?? [];
  return offered.slice(offered.findLastIndex((step) => planned.includes(stepKey(step))) + 1);
}

export function canExtend(offered: StepOffer[], plan: Plan): boolean {
  return beyond(offered, plan).some(({ kind }) => TURNS.includes(kind));
}

/** What is pending of a plan, carried on with what is suggested. */
export function filledIn(offered: StepOffer[], plan: Plan | null): Draft {
  const added = beyond(offered, plan).map((step) => [stepKey(step), step.suggested]);
  return { ...Object.fromEntries(added), ...pendingOf(plan) };
}

export function isOffered({ choices }: StepOffer, order: Order): boolean {
  return choices?.some((choice) => orderKey(choice) === orderKey(order)) ?? true;
}

function inputOf({
  do: verb,
  card,
  ability,
  area,
  character,
  seat,
  percent,
  unless,
}: Order): StepInput["orders"][number] {
  return { do: verb, card, ability, area, character, seat, percent, unless };
}

/** The part of a draft that can be filed now. The rest stays in the draft. */
export function stepsOf(draft: Draft, offered: StepOffer[]): StepInput[] {
  return offered.flatMap((step) => {
    const orders = draft[stepKey(step)]?.filter((order) => isOffered(step, order));
    return orders ? [{ kind: step.kind, round: step.round, orders: orders.map(inputOf) }] : [];
  });
}

/** A new errand follows the other errands, and any other order becomes the first choice. */
export function withOrder(orders: Order[], added: Order): Order[] {
  const ranked = orders.filter((order) => !isErrand(order));
  const same = ranked.find((order) => orderKey(order) === orderKey(added));
  return [...orders.filter(isErrand), same ?? added, ...ranked.filter((order) => order !== same)];
}

/** Null where the order is already the first of its sort. */
export function raised(orders: Order[], index: number): Order[] | null {
  const [above, order] = [orders[index - 1], orders[index]];
  if (!above || !order || isErrand(above) !== isErrand(order)) return null;
  return orders.with(index - 1, order).with(index, above);
}

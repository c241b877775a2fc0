import { distinct } from "../../engine/lists";
import { isErrand, type Order, type Step } from "../../orders/plan";
import type { Names } from "../names";
import type { Phrase } from "../parts";
import type { PlanWords, Reward } from "./words";

// Which orders a text tells of, and how they hang together. It is the same in every language.

/** Orders that answer different questions do not rank against each other. */
function questionOf(order: Order): string {
  if (order.do === "saveArea") return order.area;
  return order.do === "hire" || order.do === "takeAdvantage" || order.do === "discardArea" ? order.do : "turn";
}

function clauseOf(words: PlanWords, names: Names, orders: readonly Order[]): Phrase {
  const say = (order: Order): Phrase => words.order(names, order);
  const ranked = orders.filter((order) => !isErrand(order));
  const lists = distinct(ranked.map(questionOf)).map((question) =>
    words.ranked(ranked.filter((order) => questionOf(order) === question).map(say)),
  );
  return words.inTurn([words.all(orders.filter(isErrand).map(say)), words.all(lists)]);
}

/** Movement cannot be passed, so a step that names no destination rests. */
function ordersOf({ kind, orders }: Step): readonly Order[] {
  return kind === "movement" && orders.every(isErrand) ? [...orders, { do: "rest" }] : orders;
}

export function wholeStep(words: PlanWords, names: Names, step: Step): Phrase {
  return step.orders.length === 0 ? words.passes[step.kind] : clauseOf(words, names, ordersOf(step));
}

/** Whether an order costs a card or names one, and so is worth a place in the sentence. */
function isNotable(order: Order): boolean {
  if (order.do === "discardArea") return false;
  return (order.do !== "hire" && order.do !== "takeAdvantage") || order.card !== undefined;
}

function isConditional(order: Order | undefined): boolean {
  return order !== undefined && "percent" in order && order.percent !== undefined;
}

/** A legend is one way to recruit. */
function rewardsOf(orders: readonly Order[]): Reward[] {
  const kinds = orders.flatMap(({ do: verb }): Reward[] => {
    if (verb === "legend") return ["recruit"];
    return verb === "recruit" || verb === "draw" || verb === "special" ? [verb] : [];
  });
  return distinct(kinds);
}

/** An area shows only some rewards, so the first two are named, and the first mission wherever it ranks. */
function briefReward(words: PlanWords, names: Names, orders: readonly Order[]): Phrase {
  const named = rewardsOf(orders).slice(0, 2);
  const attempt = orders.find((order) => order.do === "attempt");
  if (!attempt) return words.rewards(named);
  const before = rewardsOf(orders.slice(0, orders.indexOf(attempt))).length;
  const [first, last] = [named.slice(0, before), named.slice(before)];
  return words.ranked([words.rewards(first), words.order(names, attempt), words.rewards(last)]);
}

function briefStep(words: PlanWords, names: Names, step: Step): Phrase {
  const orders = ordersOf(step).filter(isNotable);
  const attacks = orders.filter((order) => order.do === "attack");
  if (attacks.length > 0) {
    const seats = attacks.map(({ seat }) => seat);
    return words.attacks(names, seats, Math.min(...attacks.map(({ percent }) => percent)));
  }
  if (step.kind === "reward") return briefReward(words, names, orders);
  if (step.kind !== "movement") return clauseOf(words, names, orders);
  // The first choice and, where that hangs on the odds, the first that does not.
  const ranked = orders.filter((order) => !isErrand(order));
  const fallback = isConditional(ranked[0]) ? ranked.find((order) => !isConditional(order)) : undefined;
  const told = orders.filter((order) => isErrand(order) || order === ranked[0] || order === fallback);
  return clauseOf(words, names, told);
}

export function briefPlan(words: PlanWords, names: Names, steps: readonly Step[]): Phrase {
  const clauses = steps
    .map((step) => ({ ...step, clause: briefStep(words, names, step) }))
    .filter(({ clause }) => clause.length > 0);
  // The wish to reveal holds from now on. Its round is only when it ends.
  const first = Math.min(...clauses.map(({ round }) => round));
  const told = clauses.map((step) => (step.kind === "reveal" ? { ...step, round: first } : step));
  const rounds = distinct(told.map(({ round }) => round)).map((round) => ({
    round,
    steps: told.filter((step) => step.round === round).map(({ clause }) => clause),
  }));
  return rounds.length === 0 ? words.nothing : words.rounds(rounds);
}

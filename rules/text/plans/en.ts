import type { Danger, Lapse, Order, StepKind } from "../../orders/plan";
import { cardWords } from "../en/cards";
import { and, capital, or } from "../en/grammar";
import { isTrap } from "../facts";
import { abilityLabel } from "../layout";
import type { Names } from "../names";
import { join, type Phrase, t } from "../parts";
import type { PlanWords, Reward } from "./words";

const DANGERS: Record<Danger, string> = {
  trap: "a trap",
  rival: "a rival",
  strongerRival: "a stronger rival",
  guardian: "a guardian",
};

const REWARDS: Record<Reward, string> = { recruit: "recruit", draw: "draw", special: "take the EX reward" };

const STEPS: Record<StepKind, string> = {
  reset: "Reset",
  pickUp: "picking up discards",
  movement: "Movement",
  areas: "discarding an area",
  interaction: "Interaction",
  reward: "your reward",
  reveal: "revealing the final mission",
};

function play(names: Names, { card, ability, area, character, seat }: Extract<Order, { do: "play" }>): Phrase {
  if (area && ability === undefined && isTrap(names, card)) return t`lay ${names.card(card)} in ${names.card(area)}`;
  const aimedAt = area ?? character;
  const target = aimedAt ? t` on ${names.card(aimedAt)}` : seat === undefined ? "" : t` on ${names.seat(seat)}`;
  if (ability === undefined) return t`play ${names.card(card)}${target}`;
  return t`use ${abilityLabel(cardWords, names, card, ability) ?? names.card(card)}${target}`;
}

function deed(names: Names, order: Order): Phrase {
  switch (order.do) {
    case "play":
      return play(names, order);
    case "discard":
      return t`discard ${names.card(order.card)}`;
    case "hire":
      return t`hire ${order.card ? names.card(order.card) : "the best discarded character"}`;
    case "takeAdvantage":
      return t`take ${order.card ? names.card(order.card) : "the best discarded advantage"}`;
    case "move":
      return t`go to ${names.card(order.area)}${order.card ? t` for ${names.card(order.card)}` : ""}`;
    case "seek":
      return t`seek ${order.area ? names.card(order.area) : "a new area"}`;
    case "discardArea":
      return t`discard ${names.card(order.area)}`;
    case "saveArea":
      return t`save ${names.card(order.area)}${order.card ? t` with ${names.card(order.card)}` : ""}`;
    case "attack":
      return t`attack ${names.seat(order.seat)}`;
    case "attempt":
      return t`attempt ${names.card(order.card)}`;
    case "rest":
      return "rest";
    case "draw":
      return "draw advantages";
    case "recruit":
      return "recruit";
    case "legend":
      return "recruit a legend";
    case "special":
      return "take the EX reward";
    case "reveal":
      return "reveal the final mission";
  }
}

function atOdds(percent: number | undefined): string {
  return percent ? ` at ${percent}%+` : "";
}

function dangersOf(order: Order): Phrase {
  return order.do === "move" ? or((order.unless ?? []).map((danger) => DANGERS[danger])) : "";
}

function lapse(names: Names, reason: Lapse): Phrase {
  switch (reason.why) {
    case "cardGone":
      return t`you no longer have ${names.card(reason.card)}`;
    case "cannotPay":
      return t`no character can pay for ${names.card(reason.card)} any more`;
    case "partyShrank":
      return t`your party has lost a character since you chose to discard ${names.card(reason.card)}`;
    case "areaGone":
      return t`${names.card(reason.card)} has left play`;
    case "finalRevealed":
      return t`the final mission, ${names.card(reason.card)}, is now open to you`;
    case "noDestination":
      return "none of your destinations is open on your terms";
    case "noAreaToDiscard":
      return "none of the areas you listed can be discarded";
  }
}

export const englishPlans: PlanWords = {
  deed,
  order(names, order) {
    const dangers = dangersOf(order);
    const unless = dangers.length === 0 ? "" : t` unless ${dangers} is there`;
    const when = order.do === "reveal" ? " as soon as you may" : atOdds("percent" in order ? order.percent : 0);
    return t`${deed(names, order)}${when}${unless}`;
  },
  attacks: (names, seats, percent) => t`attack ${or(seats.map((seat) => names.seat(seat)))}${atOdds(percent)}`,
  rewards: (kinds) => or(kinds.map((kind) => REWARDS[kind])),
  passes: {
    reset: "play nothing",
    pickUp: "take nothing",
    movement: "rest",
    areas: "save no area",
    interaction: "attack nobody",
    reward: "take no reward",
    reveal: "keep the final mission hidden",
  },
  all: and,
  ranked: (clauses) => join(clauses, ", or else "),
  inTurn: (clauses) => join(clauses, ", then "),
  rounds: (rounds) =>
    join(
      rounds.map(({ round, steps }, at) => t`${at === 0 ? "" : `in round ${round}, `}${join(steps, "; ")}`),
      "; ",
    ),
  nothing: "pass",
  label: capital,
  sentence: (clause) => t`${capital(clause)}.`,
  lapse,
  followed: (clause, percent, paid) =>
    t`by your plan: ${clause}${percent === null ? "" : ` (${percent}% chance)`}${paid ? t`, paying with ${paid}` : ""}`,
  skipped(names, order, percent) {
    const dangers = dangersOf(order);
    const barred = dangers.length === 0 ? "it wasn’t possible" : t`${dangers} was there`;
    const wanted = "percent" in order ? order.percent : 0;
    return t`your plan didn’t ${deed(names, order)}: ${percent === null ? barred : `the chance was ${percent}%, and you asked for ${wanted}%`}`;
  },
  lapsed: (step, reason) => t`your plan for ${STEPS[step]} lapsed: ${reason}`,
};

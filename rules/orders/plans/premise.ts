import type { Situation } from "../../bots/situation";
import type { CardId } from "../../cards/schema/terms";
import type { FiledStep, Lapse, Order, Premise, Step } from "../plan";
import { cardsInPlay } from "./choices";

// What a step takes for granted. Anything else may change, since ranks and conditions are there to meet it.

function cardsPlayed(orders: readonly Order[]): CardId[] {
  return orders.flatMap((order) => (order.do === "play" && order.ability === undefined ? order.card : []));
}

/** R2.4. By a later round everyone is ready again (R4.2). */
function canPay({ set, open, me }: Situation, card: CardId, round: number): boolean {
  const { type } = set.advantage(card);
  const able = me.party.characters.filter((member) => round > open.round || !(member.exhausted || member.nullified));
  return type === "plot" || able.some((member) => set.character(member.card).skills.includes(type));
}

export function premiseOf(s: Situation, { orders, round }: Step): Premise {
  const hand = [...s.me.hand];
  const held = cardsPlayed(orders).filter((card) => hand.includes(card) && hand.splice(hand.indexOf(card), 1));
  const payable = held.filter((card) => canPay(s, card, round));
  const known = [...s.me.hand, ...cardsInPlay(s)];
  return { held, payable, known, partySize: s.me.party.characters.length, finalHidden: s.open.finalMission === null };
}

function lostForPlay(s: Situation, step: FiledStep): Lapse | null {
  const inPlay = cardsInPlay(s);
  const copies = (cards: readonly CardId[], card: CardId): number => cards.filter((each) => each === card).length;
  for (const order of step.orders) {
    if (order.do !== "play") continue;
    const { card, ability, area } = order;
    const isHeld =
      ability === undefined ? copies(s.me.hand, card) >= copies(step.premise.held, card) : inPlay.includes(card);
    if (!isHeld) return { why: "cardGone", card };
    if (area && !s.open.areas.some((each) => each.card === area)) return { why: "areaGone", card: area };
  }
  return null;
}

/** A change that is known before the step comes up. One that has begun goes on as best it can. */
export function earlyLapse(s: Situation, step: FiledStep): Lapse | null {
  const { finalMission } = s.open;
  const opened = step.premise.finalHidden && finalMission !== null && s.me.completed > 0;
  if (opened && step.kind === "movement") return { why: "finalRevealed", card: finalMission };
  return step.progress === 0 ? lostForPlay(s, step) : null;
}

/** As the step comes up. */
export function lapseNow(s: Situation, step: FiledStep): Lapse | null {
  const early = earlyLapse(s, step);
  if (early) return early;
  const unpaid = step.progress === 0 && step.premise.payable.find((card) => !canPay(s, card, step.round));
  if (unpaid) return { why: "cannotPay", card: unpaid };
  const { characters } = s.me.party;
  const leaving = characters.find(({ card }) =>
    step.orders.some((order) => order.do === "discard" && order.card === card),
  );
  if (leaving && step.progress === 0 && characters.length < step.premise.partySize)
    return { why: "partyShrank", card: leaving.card };
  const card = s.open.finalMission;
  const atFinal = s.view.prompt?.options.some(({ choice }) => choice.do === "attempt" && choice.card === card);
  return card && atFinal && step.premise.finalHidden ? { why: "finalRevealed", card } : null;
}

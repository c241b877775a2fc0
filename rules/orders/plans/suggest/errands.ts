import { appraise, playWorth } from "../../../bots/plays";
import { castOffWorth } from "../../../bots/reset";
import type { Situation } from "../../../bots/situation";
import { bestOf } from "../../../bots/worth";
import type { CardId } from "../../../cards/schema/terms";
import { isPlay, targetChoices } from "../../../engine/plays";
import type { Option } from "../../../engine/prompt";
import type { Order } from "../../plan";
import { isAimedAt } from "../details";
import { begins } from "../errands";
import type { Rehearsal } from "./rehearsal";

/** More than a hand and a party can make use of in one turn, and few enough to leave a step room for its ranks. */
const MOST_ERRANDS = 8;

interface Errand {
  order: Order;
  option: Option;
  worth: number;
}

function errandOf(rehearsal: Rehearsal, s: Situation, option: Option, choices: readonly Order[]): Errand | undefined {
  const { choice } = option;
  if (choice.do === "discard" && !choice.inPlay) {
    const order = choices.find((each) => each.do === "discard" && each.card === choice.card);
    return order && { order, option, worth: castOffWorth(s, choice.card) };
  }
  if (!isPlay(choice)) return undefined;
  const orders = choices.filter((each) => each.do === "play" && begins(each, choice));
  if (orders.length === 0) return undefined;
  const worth = playWorth(s, choice);
  if (worth <= 0) return undefined;
  const appraisal = appraise(s, choice);
  const target =
    appraisal.target && bestOf(targetChoices(rehearsal.game, s.me.seat, appraisal.target), appraisal.worth);
  const order = orders.find((each) => !target || isAimedAt(each, target));
  // Any play comes before any discard, which might throw its card away.
  return order && { order, option, worth: 1000 + worth };
}

function spentBy(order: Order): CardId | null {
  return order.do === "discard" || (order.do === "play" && order.ability === undefined) ? order.card : null;
}

/** What to play and discard in a turn. `held` are the real cards that no earlier order has spent, and it spends more. */
export function suggestErrands(
  rehearsal: Rehearsal,
  turn: "reset" | "movement",
  choices: readonly Order[],
  held: CardId[],
): Order[] {
  const orders: Order[] = [];
  while (orders.length < MOST_ERRANDS) {
    const s = rehearsal.at(turn);
    // Nobody is sent away to make room for a recruit who has yet to come.
    const isRealParty = s.me.party.characters.every(({ card }) => held.includes(card));
    const real = choices.filter((order) => {
      const card = spentBy(order);
      return card === null || (held.includes(card) && (isRealParty || s.set.card(card).kind === "advantage"));
    });
    const errands = s.view.prompt?.options.flatMap((option) => errandOf(rehearsal, s, option, real) ?? []) ?? [];
    const best = bestOf(errands, ({ worth }) => worth);
    if (!best || best.worth <= 0) break;
    orders.push(best.order);
    const card = spentBy(best.order);
    if (card !== null) held.splice(held.indexOf(card), 1);
    rehearsal.carryOut(best.order, best.option);
  }
  return orders;
}

import type { Situation } from "../../bots/situation";
import type { CardId } from "../../cards/schema/terms";
import type { Choice, Option } from "../../engine/prompt";
import type { Order } from "../plan";
import { bestOption, leastUseful } from "./judgement";
import { attackOdds, isEnough, isPresent, missionOdds } from "./odds";

/** An order that the open prompt has an option for. It is `barred` if its own conditions rule it out. */
export interface Weighed {
  order: Order;
  option: Option;
  paid?: CardId;
  odds?: number;
  barred?: boolean;
}

/** Null when the order has nothing to do with the open prompt. `kept` are the cards that the plan has a use for. */
export function weigh(s: Situation, order: Order, kept: readonly CardId[]): Weighed | null {
  const question = s.view.prompt?.question;
  const find = (fits: (choice: Choice) => boolean, rest?: Partial<Weighed>): Weighed | null => {
    const option = s.view.prompt?.options.find(({ choice }) => fits(choice));
    return option ? { order, option, ...rest } : null;
  };
  const atOdds = (odds: number, percent?: number): Partial<Weighed> => ({ odds, barred: !isEnough(odds, percent) });

  switch (order.do) {
    case "play":
    case "discard":
      return null;
    case "hire":
    case "takeAdvantage": {
      if (question?.kind !== order.do) return null;
      if (order.card) return find((choice) => choice.do === "pickCard" && choice.card === order.card);
      const option = bestOption(s, ({ do: verb }) => verb === "pickCard");
      return option?.choice.do === "pickCard" ? { option, order: { ...order, card: option.choice.card } } : null;
    }
    case "move": {
      const area = s.set.area(order.area);
      const odds = order.card ? missionOdds(s, order.card, area) : undefined;
      if (odds === null) return null;
      const chance = odds === undefined ? {} : atOdds(odds, order.percent);
      const unsafe = !chance.barred && order.unless?.some((danger) => isPresent(s, danger, area));
      return find((choice) => choice.do === "move" && choice.area === order.area, unsafe ? { barred: true } : chance);
    }
    case "seek":
      return find((choice) => choice.do === "seek" && choice.area === (order.area ?? null));
    case "discardArea":
      return find((choice) => choice.do === "pickArea" && choice.area === order.area);
    case "saveArea": {
      if (question?.kind !== "saveArea" || question.area !== order.area) return null;
      const paid = order.card ?? leastUseful(s, kept)[0];
      return find((choice) => choice.do === "discard" && choice.card === paid, { paid });
    }
    case "attack":
      return find(
        (choice) => choice.do === "attack" && choice.seat === order.seat,
        atOdds(attackOdds(s, order.seat), order.percent),
      );
    case "attempt": {
      const odds = s.me.area && missionOdds(s, order.card, s.me.area);
      return find((choice) => choice.do === "attempt" && choice.card === order.card, atOdds(odds ?? 0, order.percent));
    }
    case "legend": {
      const option = find((choice) => choice.do === "legend");
      return option && { ...option, paid: leastUseful(s, kept)[0] };
    }
    default:
      return find((choice) => choice.do === order.do);
  }
}

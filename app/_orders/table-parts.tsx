import type { ReactNode } from "react";
import type { OrderParts } from "../_table/table-view";
import { Alert } from "../_ui/alert";
import { onDemand } from "../_ui/on-demand";
import { FiledBar, OfferBar } from "./plan-bar";
import { PlanPanel } from "./plan-panel";
import { CardStance } from "./stances";
import type { Orders } from "./use-orders";
import "./orders.css";

const OrdersSheet = onDemand(async () => (await import("./editor/sheet")).OrdersSheet);

/** A wide table has the plan's panel always in view. */
function barOf({ game, isLull, offer }: Orders, isWide: boolean): ReactNode {
  if (offer) return <OfferBar offer={offer} />;
  return isLull && !isWide && game.plan && !game.needsPlan && <FiledBar plan={game.plan} />;
}

/** What a player's orders add to a running game's table. */
export function orderParts(orders: Orders, isWide: boolean): OrderParts {
  const { sheet, showSheet, problem } = orders;
  return {
    bar: barOf(orders, isWide),
    problem: <Alert>{sheet ? undefined : problem}</Alert>,
    panel: <PlanPanel />,
    sheet: sheet && <OrdersSheet page={sheet} onClose={() => showSheet(null)} />,
    forCard: (card) => <CardStance key={card} card={card} />,
  };
}

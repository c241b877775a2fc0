import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import type { OrderParts } from "../_table/table-view";
import { Alert } from "../_ui/alert";
import { Button } from "../_ui/button";
import { Dialog } from "../_ui/dialog";
import { FiledBar, OfferBar } from "./plan-bar";
import { PlanPanel } from "./plan-panel";
import { CardStance } from "./stances";
import { type Orders, type SheetPage, useOrders } from "./use-orders";
import "./orders.css";

/** Stands in for the sheet when its code cannot be fetched, which must not take the table down. */
function SheetMissing(): ReactElement {
  const t = useTranslations();
  const { showSheet } = useOrders();
  return (
    <Dialog
      open
      title={t("orders.sheet.title")}
      description={t("errors.unreachable")}
      onOpenChange={() => showSheet(null)}
    >
      <Button onClick={() => location.reload()}>{t("table.retry")}</Button>
    </Dialog>
  );
}

const OrdersSheet = dynamic<{ page: SheetPage }>(
  () =>
    import("./editor/sheet").then(
      (module) => module.OrdersSheet,
      () => SheetMissing,
    ),
  { ssr: false },
);

/** A wide table has the plan's panel always in view. */
function barOf({ game, isLull, offer }: Orders, isWide: boolean): ReactNode {
  if (offer) return <OfferBar offer={offer} />;
  return isLull && !isWide && game.plan && !game.needsPlan && <FiledBar plan={game.plan} />;
}

/** What a player's orders add to a running game's table. */
export function orderParts(orders: Orders, isWide: boolean): OrderParts {
  const { sheet, problem } = orders;
  return {
    bar: barOf(orders, isWide),
    problem: <Alert>{sheet ? undefined : problem}</Alert>,
    panel: <PlanPanel />,
    sheet: sheet && <OrdersSheet page={sheet} />,
    forCard: (card) => <CardStance key={card} card={card} />,
  };
}

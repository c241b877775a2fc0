import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { PageTabs } from "../../_table/page-tabs";
import { Dialog } from "../../_ui/dialog";
import { HabitForm } from "../habit-settings";
import { Stances } from "../stances";
import { type SheetPage, useOrders } from "../use-orders";
import { PlanEditor } from "./plan-editor";
import { useEditor } from "./use-editor";

const PAGES: SheetPage[] = ["plan", "cards", "habits"];

/** All the viewer's orders. The draft is held here, so that it outlasts a look at another page. */
export function OrdersSheet({ page, onClose }: { page: SheetPage; onClose: () => void }): ReactElement {
  const t = useTranslations("orders.sheet");
  const { showSheet, refresh } = useOrders();
  const editor = useEditor();
  return (
    <Dialog open title={t("title")} onOpenChange={onClose} className="orders-sheet">
      <PageTabs pages={PAGES} page={page} labelOf={t} onPage={showSheet} />
      {page === "plan" ? (
        <PlanEditor editor={editor} />
      ) : (
        <div key={page} className="sheet-body">
          {page === "cards" ? <Stances /> : <HabitForm onSaved={refresh} />}
        </div>
      )}
    </Dialog>
  );
}

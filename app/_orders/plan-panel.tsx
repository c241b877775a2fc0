import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { haltOf } from "../_table/live/halt";
import { Button } from "../_ui/button";
import { stepKey } from "./draft";
import { StepLine } from "./step-line";
import { useOrders } from "./use-orders";

/** The filed plan step by step, and the way to all the viewer's orders. It is there whoever's turn it is. */
export function PlanPanel(): ReactElement {
  const t = useTranslations("orders");
  const { game, isBusy, drop, showSheet } = useOrders();
  const { plan, needsPlan } = game;
  const steps = plan?.steps.filter(({ status }) => !needsPlan || status !== "DONE") ?? [];
  const isLive = steps.some(({ status }) => status === "PENDING");
  return (
    <section aria-label={t("plan.panel")} className="table-plan">
      <h2 className="font-bold font-display text-brand text-sm">{t("plan.panel")}</h2>
      {steps.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no link
        <ol tabIndex={0} className="plan-steps">
          {steps.map((step) => (
            <StepLine key={stepKey(step)} step={step} />
          ))}
        </ol>
      )}
      <p className="text-muted text-xs">
        {t(haltOf(game) === "covered" ? "plan.covered" : needsPlan ? "plan.none" : "plan.private")}
      </p>
      <div className="flex flex-wrap gap-1.5 text-[13px] *:flex-auto *:px-2">
        <Button aria-haspopup="dialog" onClick={() => showSheet("plan")}>
          {t(isLive ? "plan.changePlan" : "plan.make")}
        </Button>
        {isLive && (
          <Button busy={isBusy} onClick={drop}>
            {t("plan.drop")}
          </Button>
        )}
        <Button variant="ghost" aria-haspopup="dialog" onClick={() => showSheet("habits")}>
          {t("sheet.more")}
        </Button>
      </div>
    </section>
  );
}

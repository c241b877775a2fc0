import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RichText } from "../../_table/cards/rich-text";
import { Alert } from "../../_ui/alert";
import { Button } from "../../_ui/button";
import { cycleOf, pendingOf, stepKey } from "../draft";
import { FirstHabits } from "../first-habits";
import type { StepOffer } from "../types";
import { useOrders } from "../use-orders";
import { Destinations } from "./destinations";
import { StepEditor, type StepProps } from "./step-editor";
import type { Editor } from "./use-editor";

export function PlanEditor({ editor }: { editor: Editor }): ReactElement {
  const t = useTranslations();
  const { game, isBusy, problem, file, drop } = useOrders();
  const { offered, habits, draft, edit, steps, sentence } = editor;
  const isFiled = Object.keys(pendingOf(game.plan)).length > 0;
  const cycle = offered ? cycleOf(offered) : [];
  const movement = offered?.steps.find(({ kind }) => kind === "MOVEMENT");
  const propsOf = (step: StepOffer): StepProps => ({
    step,
    orders: draft[stepKey(step)],
    onChange: (orders) => edit(step, orders),
  });
  return (
    <>
      <div className="sheet-body">
        {!offered && <p className="text-muted">{t(offered === null ? "orders.editor.nothing" : "common.loading")}</p>}
        {movement && <Destinations {...propsOf(movement)} />}
        {offered && <p className="text-[13px] text-muted">{t("orders.editor.howTo")}</p>}
        {cycle.map((step) => (
          <StepEditor key={stepKey(step)} {...propsOf(step)} />
        ))}
      </div>
      <div className="sheet-foot">
        {offered && (
          <div className="grid max-h-[30dvh] auto-rows-max gap-1.5 overflow-y-auto">
            <p
              aria-live="polite"
              aria-busy={sentence.isStale}
              data-sentence
              className="text-sm leading-snug aria-busy:opacity-60"
            >
              {steps.length > 0 ? <RichText parts={sentence.parts} links={false} /> : t("orders.editor.allAsked")}
            </p>
            {game.prompt && <p className="text-gold-ink text-xs">{t("orders.editor.beingAsked")}</p>}
            {habits && <FirstHabits habits={habits} isFolded />}
          </div>
        )}
        <Alert>{problem ?? editor.problem}</Alert>
        <div className="grid grid-cols-[auto_1fr] text-sm">
          {isFiled && (
            <Button variant="danger" className="mr-2" disabled={isBusy} onClick={drop}>
              {t("orders.plan.drop")}
            </Button>
          )}
          <Button
            variant="primary"
            className="col-start-2"
            busy={isBusy}
            disabled={steps.length === 0}
            onClick={() => offered && file({ offerId: offered.id, steps, habits })}
          >
            {t("orders.plan.confirm")}
          </Button>
        </div>
      </div>
    </>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RichText } from "../_table/cards/rich-text";
import { ICONS } from "../_table/icons";
import { Icon } from "../_ui/icon";
import type { ToldStep } from "./types";

export function StepLine({ step }: { step: ToldStep }): ReactElement {
  const t = useTranslations("orders");
  const { kind, status = "PENDING", parts, lapse } = step;
  return (
    <li data-inline data-status={status} className={status === "PENDING" ? undefined : "text-muted"}>
      <p className="text-muted text-xs">
        {status === "DONE" && <Icon name={ICONS.done} label={t("plan.done")} className="mr-1 size-2.5 text-good" />}
        {t("plan.step", { step: t(`step.${kind}`), round: step.round })}
      </p>
      <RichText parts={parts} />
      {lapse && (
        <p className="text-danger">
          {t("plan.lapsed")} <RichText parts={lapse.parts} />
        </p>
      )}
    </li>
  );
}

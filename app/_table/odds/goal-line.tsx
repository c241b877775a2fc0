import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { RichText } from "../cards/rich-text";
import type { Game } from "../types";
import "./odds.css";

/** What the viewer is working towards, where, and the chance of it now. */
export function GoalLine({ game: { goal } }: { game: Game }): ReactElement | null {
  const t = useTranslations("odds");
  if (!goal) return null;
  return (
    <div className="goal-line" data-goal={goal.kind}>
      <Icon name="flying-flag" className="text-base text-brand max-sm:hidden" />
      <p className="min-w-0 text-pretty" data-inline>
        <b className="font-semibold text-brand">{t("goal")}</b>
        <RichText parts={goal.parts} />
      </p>
    </div>
  );
}

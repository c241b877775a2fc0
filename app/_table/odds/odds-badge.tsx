import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { isVague, percent } from "../../../rules/odds";
import { Icon } from "../../_ui/icon";
import type { Option } from "../types";
import "./odds.css";

/** A short figure for the options of one thing or button. A skull warns of a death, whose chance a touch tells. */
export function OddsBadge({ options, className = "" }: { options: Option[]; className?: string }): ReactElement | null {
  const t = useTranslations("odds");
  // The exploration roll is no choice, and its odds are under the question.
  const odds = options.find((option) => option.odds && option.kind !== "EXPLORE")?.odds;
  if (!odds || isVague(odds)) return null;
  const { stake, win, draw, death, unknown } = odds;
  return (
    <span className={`odds-badge ${className}`} data-odds>
      {draw < 1 ? t("badge", { stake, chance: percent(win, unknown) }) : t("noWinner")}
      {death > 0 && (
        <Icon name="death-skull" className="odds-death" label={t("death", { chance: percent(death, unknown) })} />
      )}
    </span>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { isVague, percent } from "../../../rules/odds";
import { Icon } from "../../_ui/icon";
import type { Option } from "../types";
import "./odds.css";

/** A range is too long for a badge, so "82–85%" becomes "82%+". */
function atLeast(chance: number, unknown: number): string {
  return percent(chance, unknown).replace(/–.*/, "%+");
}

/** A risk errs on the side of caution instead: "0–4%" becomes "≤4%". */
function atMost(chance: number, unknown: number): string {
  return percent(chance, unknown).replace(/.*–/, "≤");
}

/** A short figure for the options of one thing or button. It places nothing: its parent does. */
export function OddsBadge({ options, className = "" }: { options: Option[]; className?: string }): ReactElement | null {
  const t = useTranslations("odds");
  // The exploration roll is no choice, and its odds are under the question.
  const odds = options.find((option) => option.odds && option.kind !== "EXPLORE")?.odds;
  if (!odds || isVague(odds)) return null;
  const { stake, win, draw, death, unknown } = odds;
  return (
    <span className={`odds-badge ${className}`} data-odds>
      <span aria-hidden className="contents">
        {draw < 1 && death === 0 && <Icon name="perspective-dice-six-faces-random" />}
        {draw < 1 ? atLeast(win, unknown) : t("noWinner")}
        {death > 0 && (
          <span className="odds-death">
            <Icon name="death-skull" />
            {atMost(death, unknown)}
          </span>
        )}
      </span>
      <span className="sr-only">
        {" "}
        {draw < 1 ? t(`win.${stake}`, { chance: percent(win, unknown) }) : t("noWinner")}
        {death > 0 && ` · ${t("death", { chance: percent(death, unknown) })}`}
      </span>
    </span>
  );
}

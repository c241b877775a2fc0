import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { isVague, percent } from "../../../rules/odds";
import { Icon } from "../../_ui/icon";
import type { Option } from "../types";
import "./odds.css";

/** A short figure for the options of one thing or button. It places nothing: its parent does. */
export function OddsBadge({ options, className = "" }: { options: Option[]; className?: string }): ReactElement | null {
  const t = useTranslations("odds");
  const odds = options.find((option) => option.odds)?.odds;
  // The exploration roll is no choice, and its odds are under the question.
  if (!odds || isVague(odds) || (odds.stake === "EXPLORE" && options[0]?.kind === "EXPLORE")) return null;
  const chance = percent(odds.win, odds.unknown);
  const isVoid = odds.draw === 1;
  return (
    <span className={`odds-badge ${className}`} data-odds>
      <span aria-hidden className="contents">
        {!isVoid && <Icon name="perspective-dice-six-faces-random" />}
        {isVoid ? t("noWinner") : chance}
        {odds.death > 0 && <Icon name="death-skull" className="odds-death" />}
      </span>
      <span className="sr-only">
        {" "}
        {isVoid ? t("noWinner") : t(`win.${odds.stake}`, { chance })}
        {odds.death > 0 && `, ${t("death", { chance: percent(odds.death, odds.unknown) })}`}
      </span>
    </span>
  );
}

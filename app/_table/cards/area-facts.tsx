import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { ICONS } from "../icons";
import type { AreaCard } from "../types";
import { SYMBOLS } from "./looks";

interface Outcome {
  faces: string;
  /** How many of the six faces give it. */
  share: number;
  result: "none" | "encounter" | "special";
  count: number;
}

function outcomesOf({ dieTable }: AreaCard): Outcome[] {
  return dieTable.map(({ from, to, encounters, special }) => ({
    faces: from === to ? `${from}` : `${from}–${to}`,
    share: to - from + 1,
    result: special ? "special" : encounters > 0 ? "encounter" : "none",
    count: encounters,
  }));
}

/** An area's die table, as a bar whose widths are its chances. A part that has the room names its result. */
export function DieBar({ card }: { card: AreaCard }): ReactElement {
  const t = useTranslations("table.card");
  return (
    <div className="die-bar">
      <Icon name={SYMBOLS.die} />
      {outcomesOf(card).map(({ faces, share, result, count }) => {
        const label = t("roll", { faces, result: t(`result.${result}`, { count }) });
        // The width that its faces and symbol need, which the chances give way to in a narrow tile.
        const least = (share > 1 ? 2.1 : 0.9) + (result === "none" ? 0 : 1.1) + (count > 1 ? 1.15 : 0);
        return (
          <span
            key={faces}
            role="img"
            aria-label={label}
            title={label}
            data-result={result}
            style={{ flexGrow: share, minWidth: `${least}em` }}
          >
            <b>
              {faces}
              {result !== "none" && <Icon name={ICONS[result]} />}
              {count > 1 && `×${count}`}
            </b>
            <span>{t(`resultShort.${result}`)}</span>
          </span>
        );
      })}
    </div>
  );
}

/** The die table in words, with its chances. */
export function DieLegend({ card }: { card: AreaCard }): ReactElement {
  const t = useTranslations("table.card");
  return (
    <ul className="die-legend">
      {outcomesOf(card).map(({ faces, share, result, count }) => (
        <li key={faces}>
          <b>{faces}</b>
          <span>{t(`result.${result}`, { count })}</span>
          {Math.round((share * 100) / 6)}%
        </li>
      ))}
    </ul>
  );
}

/** Where there is room for the rewards' symbols or their names but not both, the names stay. */
export function Rewards({ card: { rewards } }: { card: AreaCard }): ReactElement {
  const t = useTranslations("table.card");
  const shown = [
    ...(rewards.advantages > 0 ? (["draw"] as const) : []),
    ...(["recruit", "mission", "special"] as const).filter((reward) => rewards[reward]),
  ];
  return (
    <ul aria-label={t("rewards")} className="rewards" data-count={shown.length}>
      {shown.map((reward) => (
        <li key={reward}>
          <Icon name={ICONS[reward]} />
          {t(`reward.${reward}`, { count: rewards.advantages })}
        </li>
      ))}
    </ul>
  );
}

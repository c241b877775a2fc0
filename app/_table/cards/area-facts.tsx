import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { ICONS } from "../icons";
import type { AreaCard } from "../types";

/** An area's die table, as a bar whose widths are its chances. */
export function DieBar({ card }: { card: AreaCard }): ReactElement {
  const t = useTranslations("table.area");
  return (
    <div className="flex gap-0.5 text-[#e4e6ee] tabular-nums">
      {card.dieTable.map(({ from, to, encounters, special }) => {
        const faces = from === to ? `${from}` : `${from}–${to}`;
        const label = special ? t("rollSpecial", { faces }) : t("roll", { faces, count: encounters });
        const colour = special ? "bg-[#43356e]" : encounters > 0 ? "bg-[#592a33]" : "bg-[#29304a]";
        return (
          <span
            key={from}
            role="img"
            aria-label={label}
            title={label}
            className={`flex min-w-fit basis-0 items-center justify-center gap-0.5 whitespace-nowrap rounded px-0.5 leading-[1.6] ${colour}`}
            style={{ flexGrow: to - from + 1 }}
          >
            {faces}
            {(special || encounters > 0) && (
              <Icon
                name={special ? ICONS.special : ICONS.encounter}
                className={`size-[1em] ${encounters > 1 && card.dieTable.length > 3 ? "@max-[11rem]/tile:hidden" : ""}`}
              />
            )}
            {encounters > 1 && `×${encounters}`}
          </span>
        );
      })}
    </div>
  );
}

export function Rewards({ card: { rewards } }: { card: AreaCard }): ReactElement {
  const t = useTranslations("table.area.reward");
  const shown = [
    ...(rewards.advantages > 0 ? (["draw"] as const) : []),
    ...(["recruit", "mission", "special"] as const).filter((reward) => rewards[reward]),
  ];
  // A narrow tile has room for two names; with more rewards their symbols speak for them.
  const crowded = shown.length > 2;
  return (
    <ul className="flex flex-wrap gap-x-2.5">
      {shown.map((reward) => (
        <li key={reward} className="relative flex items-center gap-1 whitespace-nowrap">
          <Icon name={ICONS[reward]} className="size-[1.15em]" />
          <span className={crowded && reward !== "special" ? "@max-[14rem]/tile:sr-only" : ""}>
            {t(reward, { count: rewards.advantages })}
          </span>
          {crowded && reward === "draw" && (
            <span aria-hidden className="@max-[14rem]/tile:inline hidden">
              {rewards.advantages}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

import { useTranslations } from "next-intl";
import type { CSSProperties, ReactElement } from "react";
import type { Transport } from "./use-transport";

/** The round to jump to, and a slider over the whole game with a notch at each round. */
export function Scrubber({ transport: { at, length, rounds, goTo } }: { transport: Transport }): ReactElement {
  const t = useTranslations("replay");
  const placeOf = (moment: number): CSSProperties & { "--place": number } => ({
    "--place": (moment - 1) / Math.max(length - 1, 1),
  });
  return (
    <div className="replay-scrubber">
      <select
        aria-label={t("round")}
        className="replay-select"
        value={rounds.findLast(({ moment }) => moment <= at)?.moment}
        onChange={({ target }) => goTo(Number(target.value))}
      >
        {rounds.map(({ round, moment }) => (
          <option key={moment} value={moment}>
            {t("roundName", { round })}
          </option>
        ))}
      </select>
      <div className="replay-track" style={placeOf(at)}>
        {rounds.slice(1).map(({ moment }) => (
          <span key={moment} style={placeOf(moment)} />
        ))}
        <input
          type="range"
          min={1}
          max={length}
          value={at}
          aria-label={t("scrubber")}
          aria-valuetext={t("place", { moment: at, length })}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
      </div>
      <span
        aria-hidden
        className="text-right text-muted text-xs tabular-nums"
        style={{ width: `${`${length}`.length * 2 + 1}ch` }}
      >
        {t("count", { moment: at, length })}
      </span>
    </div>
  );
}

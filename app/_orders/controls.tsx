import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Segments } from "../_ui/segments";
import type { Stance } from "./types";

const PERCENTS = Array.from({ length: 21 }, (_, step) => step * 5);

interface PercentProps {
  label: string;
  value: number;
  onChange: (percent: number) => void;
}

export function Percent({ label, value, onChange }: PercentProps): ReactElement {
  return (
    <label className="flex items-center justify-between gap-3 text-muted text-sm">
      {label}
      <select
        className="h-11 shrink-0 rounded-xl border border-edge bg-page px-2 text-base text-text"
        value={value}
        onChange={({ target }) => onChange(Number(target.value))}
      >
        {[...new Set([...PERCENTS, value])]
          .sort((a, b) => a - b)
          .map((percent) => (
            <option key={percent} value={percent}>
              {percent}%
            </option>
          ))}
      </select>
    </label>
  );
}

const STANCES: Stance[] = ["RELEVANT", "ALWAYS", "NEVER"];

interface StanceProps {
  legend: string;
  value: Stance;
  onChange: (stance: Stance) => void;
}

/** The three stances, and what the chosen one means. */
export function StanceChoice({ legend, value, onChange }: StanceProps): ReactElement {
  const t = useTranslations("orders.stance");
  const options = STANCES.map((stance) => ({ value: stance, label: t(`name.${stance}`) }));
  return (
    <div className="grid grid-cols-1 gap-1.5 text-sm">
      <Segments legend={legend} options={options} value={value} onChange={onChange} />
      <p className="min-h-[2lh] text-[13px] text-muted">{t(`meaning.${value}`)}</p>
    </div>
  );
}

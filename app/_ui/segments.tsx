import { type ReactNode, useId } from "react";

interface SegmentsProps<Value> {
  legend: string;
  /** Smaller type and no visible legend, where the options speak for themselves. */
  quiet?: boolean;
  options: readonly { value: Value; label: string; lang?: string; disabled?: boolean }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn as one row of keys. */
export function Segments<Value extends string | number>({
  legend,
  quiet,
  options,
  value,
  onChange,
}: SegmentsProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={quiet ? "sr-only" : "mb-1.5 text-sm font-semibold"}>{legend}</legend>
      <div className={`flex rounded-xl border bg-page ${quiet ? "text-sm whitespace-nowrap" : "gap-1 p-1"}`}>
        {options.map((option) => (
          <label
            key={option.value}
            lang={option.lang}
            className={`relative grid h-11 min-w-11 flex-1 place-items-center text-muted hover:text-text has-checked:font-semibold ${quiet ? "rounded-[11px] px-3.5 has-checked:bg-raised has-checked:text-text has-checked:ring has-checked:ring-edge" : "rounded-lg font-semibold has-checked:bg-brand has-checked:text-page has-disabled:opacity-25"}`}
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full appearance-none rounded-lg enabled:cursor-pointer"
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

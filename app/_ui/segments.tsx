import { type ReactNode, useId } from "react";

interface SegmentsProps<Value> {
  legend: string;
  options: readonly { value: Value; label: string; lang?: string; disabled?: boolean }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn as one row of keys. */
export function Segments<Value extends string | number>({
  legend,
  options,
  value,
  onChange,
}: SegmentsProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend className="mb-1.5 text-sm font-semibold">{legend}</legend>
      <div className="flex gap-1 rounded-xl border bg-page p-1">
        {options.map((option) => (
          <label
            key={option.value}
            lang={option.lang}
            className="relative grid h-11 flex-1 place-items-center rounded-lg font-semibold text-muted transition hover:text-text has-checked:bg-text has-checked:text-page has-disabled:opacity-25"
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

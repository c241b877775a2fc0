import { type ReactNode, useId } from "react";

interface SelectProps<Value> {
  label: string;
  options: Value[];
  textOf: (option: Value) => string;
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): ReactNode {
  const { label, options, textOf, value, onChange, className = "" } = props;
  const id = useId();
  return (
    <div className={`grid grid-cols-1 gap-1.5 ${className}`}>
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      <div className="relative">
        <select
          id={id}
          value={value}
          onChange={(event) => onChange(options[event.target.selectedIndex] ?? value)}
          className="h-12 w-full appearance-none rounded-xl border border-edge bg-page pr-6 pl-3"
        >
          {options.map((option) => (
            <option key={option} value={option}>
              {textOf(option)}
            </option>
          ))}
        </select>
        <span className="pointer-events-none absolute top-4.5 right-3 size-2 rotate-45 border-r-2 border-b-2 border-muted" />
      </div>
    </div>
  );
}

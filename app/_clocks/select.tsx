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
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(options[event.target.selectedIndex] ?? value)}
        className="h-12 rounded-xl border border-edge bg-page px-3"
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {textOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

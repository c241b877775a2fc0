import { type ReactNode, useEffect, useId, useRef } from "react";
import { DAYS, isDay } from "./address";

interface DayFieldProps {
  label: string;
  value: string;
  onChange: (day: string) => void;
}

/** It is uncontrolled, since a year is typed by way of 0002, 0020 and 0202, which are nobody's filter. */
export function DayField({ label, value, onChange }: DayFieldProps): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current.value !== value) input.current.value = value;
  }, [value]);
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      <input
        id={id}
        ref={input}
        type="date"
        {...DAYS}
        defaultValue={value}
        onChange={({ target }) => {
          if (isDay(target.value) || (target.value === "" && !target.validity.badInput)) onChange(target.value);
        }}
        onBlur={({ target }) => {
          if (isDay(target.value)) return;
          target.value = "";
          if (value) onChange("");
        }}
        className="h-12 w-full min-w-0 appearance-none rounded-xl border border-edge bg-page px-2.5"
      />
    </div>
  );
}

"use client";

import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useId, useState } from "react";

interface FieldProps extends ComponentProps<"input"> {
  name: string;
  label: string;
  hint?: string;
  error?: string;
}

/** A labelled input. It is uncontrolled, so it keeps what was typed before hydration and after a refusal. */
export function Field({ label, hint, error, type, ...props }: FieldProps): ReactNode {
  const t = useTranslations("common");
  const id = useId();
  const [shown, setShown] = useState(false);
  const isPassword = type === "password";
  const note = error ?? hint;
  return (
    <div className="grid gap-1.5 text-left">
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      <div className="relative">
        <input
          id={id}
          type={shown ? "text" : type}
          required
          aria-invalid={error ? true : undefined}
          aria-describedby={note ? `${id}-note` : undefined}
          className={`h-12 w-full rounded-xl border border-edge bg-page px-3 aria-invalid:border-danger ${isPassword ? "pr-16" : ""}`}
          {...(type && { autoCapitalize: "none", autoCorrect: "off", spellCheck: false })}
          {...props}
        />
        {isPassword && (
          <button
            type="button"
            onClick={() => setShown(!shown)}
            className="absolute inset-y-0 right-0 w-16 rounded-xl text-sm text-muted hover:text-text"
          >
            {t(shown ? "hide" : "show")}
          </button>
        )}
      </div>
      {note && (
        <p
          id={`${id}-note`}
          role={error ? "alert" : undefined}
          className={`text-sm ${error ? "text-danger" : "text-muted"}`}
        >
          {note}
        </p>
      )}
    </div>
  );
}

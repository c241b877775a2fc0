import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  primary: "border-gold-ink/50 bg-gold text-on-gold hover:brightness-110",
  secondary: "border-edge text-text hover:bg-raised",
  danger: "border-danger/70 text-danger hover:bg-danger/10",
  ghost: "border-transparent text-muted hover:bg-raised hover:text-text",
};

export type ButtonVariant = keyof typeof VARIANTS;

/** A button's look, for links that lead to an action. */
export function buttonClass(variant: ButtonVariant = "secondary"): string {
  return `inline-flex min-h-11 min-w-11 items-center justify-center gap-2 rounded-xl border px-4 py-2 text-center font-semibold motion-safe:transition select-none active:translate-y-px disabled:pointer-events-none disabled:opacity-45 aria-busy:opacity-70 ${VARIANTS[variant]}`;
}

interface ButtonProps extends ComponentProps<"button"> {
  variant?: ButtonVariant;
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ variant, busy, className = "", onClick, children, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      aria-disabled={busy || undefined}
      className={`${buttonClass(variant)} ${className}`}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {busy && (
        <span className="size-4 shrink-0 motion-safe:animate-spin rounded-full border-2 border-current border-t-transparent" />
      )}
      {children}
    </button>
  );
}

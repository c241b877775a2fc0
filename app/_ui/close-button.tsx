import type { ReactNode } from "react";

interface CloseButtonProps {
  label: string;
  onClick: () => void;
  className?: string;
}

export function CloseButton({ label, onClick, className = "" }: CloseButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={onClick}
      className={`size-11 shrink-0 rounded-full text-xl text-muted hover:text-text ${className}`}
    >
      ×
    </button>
  );
}

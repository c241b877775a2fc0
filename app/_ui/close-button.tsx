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
      onClick={onClick}
      className={`grid size-11 shrink-0 place-items-center rounded-full text-muted hover:bg-text/10 hover:text-text ${className}`}
    >
      <svg aria-hidden="true" viewBox="0 0 14 14" className="size-3.5 stroke-current stroke-2">
        <path d="M1 1l12 12M13 1L1 13" strokeLinecap="round" />
      </svg>
    </button>
  );
}

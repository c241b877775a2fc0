import type { ReactNode } from "react";

export function CloseButton({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={onClick}
      className="size-11 shrink-0 rounded-full text-xl text-muted hover:text-text"
    >
      ×
    </button>
  );
}

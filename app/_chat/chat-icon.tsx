import type { ReactNode } from "react";

/** Drawn like the bell, which it stands beside. */
export function ChatIcon({ className }: { className: string }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 20 20" className={`shrink-0 fill-current ${className}`}>
      <path d="M4.5 2.5h11a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H9.5l-4.5 4v-4h-.5a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3z" />
    </svg>
  );
}

import type { ReactNode } from "react";

/** A line to type into another program. One tap selects it. */
export function Command({ children }: { children: string }): ReactNode {
  return (
    <code lang="en" className="block rounded-xl border bg-page px-3 py-2.5 text-sm wrap-anywhere select-all">
      {children}
    </code>
  );
}

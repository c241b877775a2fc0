import type { ReactNode } from "react";

/** Says why something failed. With no message it takes no room. */
export function Alert({ children }: { children: string | undefined }): ReactNode {
  if (!children) return null;
  return (
    <p
      role="alert"
      className="rounded-xl border border-danger/50 bg-danger/10 px-3 py-2.5 text-left text-sm text-danger"
    >
      {children}
    </p>
  );
}

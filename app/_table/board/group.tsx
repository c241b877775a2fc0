import type { ReactElement, ReactNode } from "react";

export function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="grid gap-1.5">
      <h3 className="font-semibold text-muted text-sm">{title}</h3>
      <div className="grid gap-1.5 sm:grid-cols-2">{children}</div>
    </section>
  );
}

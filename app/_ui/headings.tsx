import type { ReactNode } from "react";

/** A page's heading, with room for its main actions. */
export function PageTitle({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-4 gap-y-3">
      <h1 className="min-w-0 font-display text-2xl font-bold wrap-anywhere sm:text-3xl">{title}</h1>
      {children}
    </div>
  );
}

export function Section({
  title,
  className = "",
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className={`grid grid-cols-1 content-start gap-3 ${className}`}>
      <h2 className="font-display font-bold tracking-wide text-brand">{title}</h2>
      {children}
    </section>
  );
}

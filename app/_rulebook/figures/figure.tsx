import type { ReactElement, ReactNode } from "react";

export function Figure({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <figure className="panel grid grid-cols-1 gap-3 p-4">
      <figcaption className="font-bold text-brand leading-snug">{title}</figcaption>
      {children}
    </figure>
  );
}

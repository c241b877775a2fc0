import type { ReactElement, ReactNode } from "react";
import { Icon } from "../_ui/icon";

export interface Point {
  icon: string;
  title: string;
  text: ReactNode;
}

/** A short list of things to know, each beside its symbol. */
export function Points({ points, className = "" }: { points: Point[]; className?: string }): ReactElement {
  return (
    <ul className={`grid grid-cols-1 content-start gap-x-6 gap-y-3.5 ${className}`}>
      {points.map(({ icon, title, text }) => (
        <li key={title} className="flex gap-3">
          <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-raised text-brand">
            <Icon name={icon} className="size-6" />
          </span>
          <p className="min-w-0 text-pretty text-muted text-sm leading-normal">
            <b className="block font-semibold text-[15px] text-text">{title}</b> {text}
          </p>
        </li>
      ))}
    </ul>
  );
}

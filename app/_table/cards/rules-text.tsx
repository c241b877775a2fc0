import type { ReactElement, ReactNode } from "react";
import type { Card, TextPart } from "../types";
import { Die } from "./symbols";

/** A part of a text, with nothing to touch. */
export function drawPart({ text, seat, keyword, die }: TextPart): ReactNode {
  if (die !== null) return <Die face={die} />;
  if (seat !== null) return <b style={{ color: `var(--color-seat-ink-${seat})` }}>{text}</b>;
  return keyword === null ? text : <b className="keyword">{text}</b>;
}

export function RulesText({ card, className }: { card: Card; className?: string }): ReactElement {
  return (
    <div className={className}>
      {card.lines.map(({ parts }, line) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a card never move
        <p key={line}>
          {parts.map((part, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: nor do their parts
            <span key={index}>{drawPart(part)}</span>
          ))}
        </p>
      ))}
    </div>
  );
}

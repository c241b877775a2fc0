"use client";

import type { ReactElement, ReactNode } from "react";
import { useShelf } from "../scene";
import type { Card, TextPart } from "../types";
import { withMarks } from "./marks";
import { Die } from "./symbols";

export function CardLink({ card, children }: { card: string; children?: ReactNode }): ReactElement {
  const { cards, open } = useShelf();
  return (
    <button
      type="button"
      className="text-left wrap-anywhere underline decoration-current/50 decoration-dotted underline-offset-[0.25em] hover:decoration-solid"
      onClick={() => open({ card })}
    >
      {children ?? cards.get(card)?.name}
    </button>
  );
}

function draw({ text, card, seat, keyword, die }: TextPart, links: boolean): ReactNode {
  if (card !== null && links) return <CardLink card={card}>{text}</CardLink>;
  if (die !== null) return <Die face={die} />;
  if (seat !== null) return <b style={{ color: `var(--color-seat-${seat})` }}>{text}</b>;
  return keyword === null ? text : <b className="font-semibold">{text}</b>;
}

/** Text from the server. Leave `links` off where it lies under a button. */
export function RichText({ parts, links = true }: { parts: TextPart[]; links?: boolean }): ReactElement {
  return (
    <>
      {withMarks(parts).map(({ part, before, after }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a text never move
        <span key={index} className={links && part.card !== null ? "inline-flex" : undefined}>
          {before}
          {draw(part, links)}
          {after && <span className="self-end">{after}</span>}
        </span>
      ))}
    </>
  );
}

export function RulesText({ card, className }: { card: Card; className?: string }): ReactElement {
  return (
    <div className={className}>
      {card.lines.map(({ parts }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a card never move
        <p key={index}>
          <RichText parts={parts} links={false} />
        </p>
      ))}
    </div>
  );
}

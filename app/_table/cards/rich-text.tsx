"use client";

import type { ReactElement, ReactNode } from "react";
import { useShelf } from "../scene";
import type { TextPart } from "../types";
import { Preview } from "../zoom/preview";
import { useHover } from "../zoom/use-hover";
import { Keyword } from "./keyword";
import { withMarks } from "./marks";
import { drawPart } from "./rules-text";

export { RulesText } from "./rules-text";

export function CardLink({ card, children }: { card: string; children?: ReactNode }): ReactElement {
  const { cards, open } = useShelf();
  const hover = useHover();
  return (
    <>
      <button
        type="button"
        data-inline
        aria-haspopup="dialog"
        className="card-link"
        onClick={() => {
          hover.dismiss();
          open({ card });
        }}
        {...hover.trigger}
      >
        {children ?? cards.get(card)?.name}
      </button>
      {hover.anchor && <Preview hover={hover} id={card} />}
    </>
  );
}

function drawLinked(part: TextPart): ReactNode {
  if (part.card !== null) return <CardLink card={part.card}>{part.text}</CardLink>;
  return part.keyword === null ? drawPart(part) : <Keyword term={part.keyword}>{part.text}</Keyword>;
}

/** Text from the server, whose cards open and whose keywords explain themselves. Leave `links` off under a button. */
export function RichText({ parts, links = true }: { parts: TextPart[]; links?: boolean }): ReactElement {
  return (
    <>
      {withMarks(parts).map(({ part, before, after }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a text never move
        <span key={index} className={links && part.card !== null ? "inline-flex" : undefined}>
          {before}
          {links ? drawLinked(part) : drawPart(part)}
          {after && <span className="self-end">{after}</span>}
        </span>
      ))}
    </>
  );
}

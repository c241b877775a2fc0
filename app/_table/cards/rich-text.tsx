"use client";

import type { ReactElement, ReactNode } from "react";
import { useShelf } from "../scene";
import type { TextPart } from "../types";
import { Preview } from "../zoom/preview";
import { useHover } from "../zoom/use-hover";
import { InlineButton } from "./inline-button";
import { Keyword } from "./keyword";
import { drawPart } from "./rules-text";

export { RulesText } from "./rules-text";

export function CardLink({ card, children }: { card: string; children?: ReactNode }): ReactElement {
  const { cards, open } = useShelf();
  const hover = useHover();
  return (
    <>
      <InlineButton
        className="card-link"
        onClick={() => {
          hover.dismiss();
          open({ card });
        }}
        {...hover.trigger}
      >
        {children ?? cards.get(card)?.name}
      </InlineButton>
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
      {parts.map((part, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a text never move
        <span key={index}>{links ? drawLinked(part) : drawPart(part)}</span>
      ))}
    </>
  );
}

import type { CSSProperties, ReactElement, ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import type { Card } from "../types";
import { LOOKS, lookOf } from "./looks";

export type Tint = CSSProperties & { "--hue": number };

/** Sets the hue from which cards.css derives a card's frame, art and ink. */
export function tint(card: Card): Tint {
  return { "--hue": "hue" in card ? card.hue : LOOKS[lookOf(card)].hue };
}

interface ArtProps {
  card: Card;
  className?: string;
  children?: ReactNode;
}

export function Art({ card, className = "", children }: ArtProps): ReactElement {
  return (
    <span className={`art ${className}`} data-art={card.id} data-look={lookOf(card)} style={tint(card)}>
      <span className="art-figure">
        <Icon name={card.icon} />
      </span>
      {children}
    </span>
  );
}

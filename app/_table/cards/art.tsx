import type { CSSProperties, ReactElement, ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import type { Card } from "../types";

// None is near gold, which is kept for "you can act here".
const HUES = {
  CHARACTER: 224,
  LEGEND: 192,
  MISSION: 140,
  FINAL: 345,
  CREATURE: 0,
  EVENT: 95,
  PLOT: 170,
  MAGIC: 262,
  TRICKERY: 305,
  KI: 14,
};

function hueOf(card: Card): number {
  switch (card.__typename) {
    case "AreaCard":
      return card.hue;
    case "AdvantageCard":
      return HUES[card.type];
    case "CharacterCard":
      return card.kind === "LEGEND" ? HUES.LEGEND : HUES.CHARACTER;
    case "EncounterCard":
      return card.strength === null ? HUES.EVENT : HUES.CREATURE;
    case "MissionCard":
      return card.kind === "FINAL" ? HUES.FINAL : HUES.MISSION;
  }
}

/** Sets the hue from which table.css derives a card's frame, art and ink. */
export function tint(card: Card): CSSProperties & { "--hue": number } {
  return { "--hue": hueOf(card) };
}

interface ArtProps {
  card: Card;
  className?: string;
  children?: ReactNode;
}

export function Art({ card, className = "", children }: ArtProps): ReactElement {
  return (
    <span className={`${card.kind === "AREA" ? "art art-landscape" : "art"} ${className}`} style={tint(card)}>
      <span className="art-figure">
        <Icon name={card.icon} />
      </span>
      {children}
    </span>
  );
}

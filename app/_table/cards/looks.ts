import { ICONS } from "../icons";
import type { Card } from "../types";

export const SYMBOLS = {
  die: "perspective-dice-six-faces-five",
  exhausted: "clockwise-rotation",
  nullified: "cancel",
  back: "compass",
};

/** Each look has a hue, a mark and, in cards.css, a frame. No hue is near gold, which means "you can act here". */
export const LOOKS = {
  CHARACTER: { hue: 224, mark: ICONS.recruit },
  LEGEND: { hue: 194, mark: "round-star" },
  AREA: { hue: 210, mark: ICONS.place },
  MISSION: { hue: 135, mark: ICONS.mission },
  FINAL: { hue: 340, mark: ICONS.final },
  CREATURE: { hue: 0, mark: ICONS.encounter },
  EVENT: { hue: 85, mark: "lightning-storm" },
  PLOT: { hue: 172, mark: "chess-knight" },
  MAGIC: { hue: 262, mark: ICONS.MAGIC },
  TRICKERY: { hue: 308, mark: ICONS.TRICKERY },
  KI: { hue: 17, mark: ICONS.KI },
};

export type Look = keyof typeof LOOKS;

export function lookOf(card: Card): Look {
  switch (card.__typename) {
    case "AreaCard":
      return "AREA";
    case "AdvantageCard":
      return card.type;
    case "CharacterCard":
      return card.kind === "LEGEND" ? "LEGEND" : "CHARACTER";
    case "EncounterCard":
      return card.strength === null ? "EVENT" : "CREATURE";
    case "MissionCard":
      return card.kind === "FINAL" ? "FINAL" : "MISSION";
  }
}

"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { ICONS } from "../icons";
import type { Card, PartyCharacter } from "../types";
import { DieBar, Rewards } from "./area-facts";
import { Art, tint } from "./art";
import { RulesText } from "./rich-text";
import { Level, Stat } from "./symbols";

export type Condition = "exhausted" | "nullified";

export function conditionOf({ exhausted, nullified }: PartyCharacter): Condition | undefined {
  if (nullified) return "nullified";
  return exhausted ? "exhausted" : undefined;
}

function useTypeLine(card: Card): string[] {
  const t = useTranslations("table");
  switch (card.__typename) {
    case "AdvantageCard":
      return [
        card.form === "INSTANT" ? t(`card.timing.${card.timing}`) : t(`card.form.${card.form}`),
        t(`card.type.${card.type}`),
      ];
    case "AreaCard":
      return [...card.areaKinds, ...(card.trade ? [t("area.trade")] : [])];
    case "CharacterCard":
      return card.kind === "LEGEND" ? [t("card.kind.LEGEND")] : [];
    case "EncounterCard":
      return [card.strength === null ? t("card.event") : (card.creatureKind ?? t("card.creature"))];
    case "MissionCard":
      return [
        t(`card.kind.${card.kind}`),
        ...(card.crisis === null ? [] : [t("card.crisis", { rounds: card.crisis })]),
      ];
  }
}

function skillsOf(card: Card): ("MAGIC" | "TRICKERY" | "KI")[] {
  if (card.__typename === "CharacterCard") return card.skills;
  return card.__typename === "AdvantageCard" && card.type !== "PLOT" ? [card.type] : [];
}

interface CardFaceProps {
  card: Card;
  /** A small card cuts long text short. A wide one has its art at the side, and a large one its flavour too. */
  size: "small" | "wide" | "large";
  condition?: Condition;
}

export function CardFace({ card, size, condition }: CardFaceProps): ReactElement {
  const t = useTranslations("table.card");
  const typeLine = useTypeLine(card);
  return (
    <div className="card" data-size={size} data-kind={card.kind} data-condition={condition} style={tint(card)}>
      <Art card={card}>
        {"level" in card && (
          <span className="absolute top-[0.4em] left-[0.4em] flex">
            <Level level={card.level} />
          </span>
        )}
        <span className="absolute top-[0.3em] left-[0.3em] flex flex-col items-start gap-[0.2em]">
          {skillsOf(card).map((skill) => (
            <span key={skill} className="card-skill" title={t(`type.${skill}`)}>
              <Icon name={ICONS[skill]} className="size-[1.2em]" />
              <span className={size === "large" ? "px-1 text-sm" : "sr-only"}>{t(`type.${skill}`)}</span>
            </span>
          ))}
        </span>
        {condition && <span className="card-condition">{t(condition)}</span>}
      </Art>
      <div className="card-body">
        <p className="card-name font-display">{card.name}</p>
        <p className="flex flex-wrap items-baseline gap-x-[0.7em]">
          {card.__typename === "CharacterCard" && (
            <>
              <Stat stat="combat" value={card.combat} className="text-[1.2em]" />
              <Stat stat="speed" value={card.speed} className="text-[1.2em]" />
            </>
          )}
          {card.__typename === "EncounterCard" && card.strength !== null && (
            <Stat stat="combat" value={card.strength} className="text-[1.2em]" />
          )}
          {typeLine.length > 0 && <span className="card-type">{typeLine.join(" · ")}</span>}
        </p>
        {card.__typename === "AreaCard" && (
          <>
            <DieBar card={card} />
            <Rewards card={card} />
          </>
        )}
        <RulesText card={card} className="card-text" />
        {size === "large" && card.flavour && <p className="card-flavour">{card.flavour}</p>}
      </div>
    </div>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { ICONS } from "../icons";
import type { AreaCard, Card, PartyCharacter, Table } from "../types";
import { DieBar, DieLegend, Rewards } from "./area-facts";
import { Art, tint } from "./art";
import { lookOf, SYMBOLS } from "./looks";
import { RulesText } from "./rules-text";
import { Level, Seal, Stat } from "./symbols";
import "./cards.css";

export type Condition = "exhausted" | "nullified";

export function conditionOf({ exhausted, nullified }: PartyCharacter): Condition | undefined {
  if (nullified) return "nullified";
  return exhausted ? "exhausted" : undefined;
}

/** The condition of a card that is in somebody's party. */
export function conditionAt({ parties }: Table, id: string): Condition | undefined {
  const character = parties.flatMap(({ characters }) => characters).find(({ card }) => card === id);
  return character && conditionOf(character);
}

/** What the card is, the most telling label first: a narrow card drops those that do not fit. */
function useLabels(card: Card): string[] {
  const t = useTranslations("table.card");
  const kind = t(`kind.${card.kind}`);
  switch (card.__typename) {
    case "AdvantageCard":
      return [card.form === "INSTANT" ? t(`timing.${card.timing}`) : t(`form.${card.form}`), t(`type.${card.type}`)];
    case "AreaCard":
      return card.areaKinds;
    case "CharacterCard":
      return [kind];
    case "EncounterCard":
      return card.creatureKind === null ? [t("event")] : [card.creatureKind, t("creature")];
    case "MissionCard":
      return card.crisis === null ? [kind] : [kind, t("crisis", { rounds: card.crisis })];
  }
}

function Band({ card }: { card: Card }): ReactElement {
  const t = useTranslations("table.card");
  return (
    <p className="card-band">
      {"combat" in card && (
        <span className="card-stats">
          <Stat stat="combat" value={card.combat} />
          <Stat stat="speed" value={card.speed} />
        </span>
      )}
      {"strength" in card && card.strength !== null && (
        <span className="card-stats">
          <Stat stat="combat" value={card.strength} />
        </span>
      )}
      {useLabels(card).map((label) => (
        <span key={label} className="card-label">
          {label}
        </span>
      ))}
      {"trade" in card && card.trade && (
        <span className="card-label">
          <Icon name={ICONS.trade} /> {t("trade")}
        </span>
      )}
    </p>
  );
}

function AreaFacts({ card, inWords }: { card: AreaCard; inWords: boolean }): ReactElement {
  const t = useTranslations("table.card");
  return (
    <div className="card-facts">
      {inWords && <p>{t("explore")}</p>}
      <DieBar card={card} />
      {inWords && <DieLegend card={card} />}
      {inWords && <p aria-hidden>{t("rewards")}</p>}
      <Rewards card={card} />
    </div>
  );
}

interface CardFaceProps {
  card: Card;
  /** A small card fills its container and fades long text out. A wide one has its art at the side. */
  size: "small" | "wide" | "large";
  condition?: Condition;
  /** It cannot be played now. */
  muted?: boolean;
}

export function CardFace({ card, size, condition, muted }: CardFaceProps): ReactElement {
  const t = useTranslations("table.card");
  const isLarge = size === "large";
  const hasRoom = isLarge || (size === "small" && card.lines.length === 0 && card.kind !== "AREA");
  const isBarred = muted && !condition;
  return (
    <div
      className="card"
      data-size={size}
      data-kind={card.kind}
      data-condition={condition}
      data-muted={isBarred || undefined}
      style={tint(card)}
    >
      <div className="card-paper">
        <div className="card-title">
          <p className="card-name">{card.name}</p>
          {isLarge && card.otherName && <p lang={card.otherName.language}>{card.otherName.text}</p>}
        </div>
        <Art card={card}>
          <span className="card-marks">
            <Seal look={lookOf(card)} />
            {"level" in card && <Level level={card.level} />}
          </span>
          {"skills" in card && (
            <span className="card-skills">
              {card.skills.map((skill) => (
                <span key={skill}>
                  {isLarge && t(`type.${skill}`)}
                  <Seal look={skill} label={isLarge ? undefined : t(`type.${skill}`)} />
                </span>
              ))}
            </span>
          )}
          {condition && (
            <span className="card-condition">
              <Icon name={SYMBOLS[condition]} /> {t(condition)}
            </span>
          )}
          {isBarred && <span role="img" aria-label={t("unplayable")} className="barred" />}
        </Art>
        <Band card={card} />
        <div className="card-body">
          {card.__typename === "AreaCard" && <AreaFacts card={card} inWords={isLarge} />}
          <RulesText card={card} className="card-text" />
          {hasRoom && card.flavour && <p className="card-flavour">{card.flavour}</p>}
        </div>
      </div>
    </div>
  );
}

/** A face-down card, as large as `className` makes it. */
export function CardBack({ className = "" }: { className?: string }): ReactElement {
  return (
    <span className={`card-back ${className}`}>
      <Icon name={SYMBOLS.back} />
    </span>
  );
}

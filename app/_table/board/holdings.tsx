import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import { Art } from "../cards/art";
import { CardBack, conditionOf } from "../cards/card-face";
import { keyed, missionsOf, standingOf } from "../choice/slots";
import { Touchable } from "../choice/touchable";
import { ICONS } from "../icons";
import { nameOf, useCard, useScene } from "../scene";
import type { Party, Table } from "../types";
import { Labelled } from "./labelled";
import "./holdings.css";

/** The traps that a party has laid. A card is null where the viewer may not see it. */
export function trapsOf({ areas }: Table, { seat }: Party): { area: string; card: string | null }[] {
  return areas.flatMap(({ card: area, traps }) =>
    traps.filter(({ owner }) => owner === seat).map(({ card }) => ({ area, card })),
  );
}

function Holding({ id, children }: { id: string; children?: ReactNode }): ReactElement {
  const { open } = useScene();
  const card = useCard(id);
  return (
    <Touchable name={card.name} card={id} onOpen={() => open({ card: id })} className="holding">
      <Art card={card} />
      <span className="truncate">{card.name}</span>
      {children}
    </Touchable>
  );
}

function Row({ label, faceDown = 0, cards }: { label: string; faceDown?: number; cards: ReactElement[] }): ReactNode {
  const t = useTranslations("spectators.board");
  if (cards.length + faceDown === 0) return null;
  return (
    <div className="holdings-row">
      <p>{label}</p>
      {cards}
      {faceDown > 0 && (
        <span className="holding" data-face-down>
          <CardBack />
          {t("faceDown", { count: faceDown })}
        </span>
      )}
    </div>
  );
}

function plain(cards: readonly string[]): ReactElement[] {
  return keyed("rivals", cards).map(({ card, key }) => <Holding key={key} id={card} />);
}

/** A party's cards by name, as far as the table shows them. A player has their rivals' open cards a touch away. */
export function Holdings({ party }: { party: Party }): ReactElement {
  const t = useTranslations();
  const scene = useScene();
  const traps = trapsOf(scene.table, party);
  const knownTraps = traps.flatMap(({ card }) => card ?? []);
  const characters = party.characters.map((character) => {
    const condition = conditionOf(character);
    return (
      <Holding key={character.card} id={character.card}>
        {condition && <b data-condition={condition}>{t(`table.card.${condition}`)}</b>}
      </Holding>
    );
  });
  const missions = missionsOf(party).map((id) => (
    <Holding key={id} id={id}>
      {party.missions.some(({ card, completed }) => card === id && completed) && (
        <Icon name={ICONS.done} label={t("table.party.completed")} className="size-3 text-good" />
      )}
    </Holding>
  ));
  // Secrets come first where they are shown: they are what the viewer came for, and a tall list scrolls.
  const members = !scene.mine && <Row label={t("table.party.characters")} cards={characters} />;
  return (
    <Labelled label={t("spectators.board.cardsOf", { name: nameOf(scene, party.seat) })} className="holdings">
      {!party.hand && members}
      <Row
        label={t("table.party.missions")}
        cards={missions}
        faceDown={party.secretMissions ? 0 : party.secretMissionCount}
      />
      <Row
        label={t("spectators.board.hand")}
        cards={plain(party.hand ?? [])}
        faceDown={party.hand ? 0 : party.handSize}
      />
      <Row label={t("table.area.traps")} cards={plain(knownTraps)} faceDown={traps.length - knownTraps.length} />
      {party.hand && members}
      {!scene.mine && <Row label={t("spectators.board.standing")} cards={plain(standingOf(party))} />}
    </Labelled>
  );
}

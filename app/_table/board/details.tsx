import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { BotTag } from "../../_games/bot-level";
import { Dialog } from "../../_ui/dialog";
import { CardFace, conditionOf } from "../cards/card-face";
import { CardLink } from "../cards/rich-text";
import { Stat } from "../cards/symbols";
import { CardChip, FaceDownChip, TableCard } from "../cards/table-card";
import { keyed, standingOf } from "../choice/slots";
import { areasFor, cardOf, nameOf, type Subject, useCard, useScene } from "../scene";
import type { Area, Party } from "../types";
import { MissionChips, Place, StandingChips, Whereabouts } from "./party-facts";
import { SeatAvatar } from "./seat-avatar";

function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="grid gap-1.5">
      <h3 className="font-semibold text-muted text-sm">{title}</h3>
      <div className="grid gap-1.5 sm:grid-cols-2">{children}</div>
    </section>
  );
}

function AreaState({ area: { card, guardian, traps } }: { area: Area }): ReactElement {
  const t = useTranslations("table.area");
  const scene = useScene();
  const here = scene.table.parties.filter(({ area }) => area === card);
  return (
    <>
      {guardian && (
        <Group title={t("guardian")}>
          {guardian.card === null ? (
            <FaceDownChip label={t("faceDown")} />
          ) : (
            <TableCard id={guardian.card} size="wide" className="col-span-full" />
          )}
        </Group>
      )}
      {traps.length > 0 && (
        <Group title={t("traps")}>
          {traps.map((trap, index) => {
            const label = t("trap", { name: nameOf(scene, trap.owner) });
            const key = `${trap.owner}:${index}`;
            if (trap.card === null) return <FaceDownChip key={key} label={label} />;
            return (
              <CardChip key={key} id={trap.card}>
                {label}
              </CardChip>
            );
          })}
        </Group>
      )}
      {here.length > 0 && (
        <Group title={t("here")}>
          {here.map(({ seat }) => (
            <p key={seat} className="flex items-center gap-2 text-sm">
              <SeatAvatar seat={seat} />
              {nameOf(scene, seat)}
            </p>
          ))}
        </Group>
      )}
    </>
  );
}

function CardDetails({ id }: { id: string }): ReactElement {
  const t = useTranslations("table.card");
  const { table, mine } = useScene();
  const card = useCard(id);
  const area = table.areas.find((each) => each.card === id);
  const character = table.parties.flatMap(({ characters }) => characters).find((each) => each.card === id);
  const fitting = areasFor(card, mine);
  const inPlay = table.areas.filter((each) => fitting.includes(each.card));
  return (
    <>
      <CardFace card={card} size="large" condition={character && conditionOf(character)} />
      {area && <AreaState area={area} />}
      {fitting.length > 0 && table.phase !== "OVER" && (
        <Group title={t(inPlay.length > 0 ? "triedIn" : "triedNowhere")}>
          {inPlay.map((each) => (
            <CardChip key={each.card} id={each.card} />
          ))}
        </Group>
      )}
    </>
  );
}

function Breakdown({ party, stat }: { party: Party; stat: "combat" | "speed" }): ReactElement {
  const t = useTranslations("table");
  const { value, shares } = party[stat];
  return (
    <div className="rounded-lg bg-raised p-2.5 text-[13px]">
      <p className="mb-1 flex items-center justify-between font-semibold text-sm">
        <span aria-hidden>{t(`stat.${stat}`)}</span>
        <Stat stat={stat} value={value} className="text-lg" />
      </p>
      {shares.map(({ card, amount }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a card may give several terms, which hold no state
        <p key={index} className="flex justify-between gap-2 py-0.5 text-muted">
          {card === null ? t("party.rested") : <CardLink card={card} />}
          <span className="tabular-nums">{amount < 0 ? `−${-amount}` : `+${amount}`}</span>
        </p>
      ))}
    </div>
  );
}

function PartyDetails({ party }: { party: Party }): ReactElement {
  const t = useTranslations("table.party");
  const player = useScene().seats.find(({ index }) => index === party.seat);
  const hiddenMissions = party.secretMissions === null ? party.secretMissionCount : 0;
  return (
    <>
      <p className="flex items-center gap-2">
        <SeatAvatar seat={party.seat} />
        <Place seat={party.seat} />
        <Whereabouts party={party} />
        <BotTag level={player?.botLevel} className="ml-auto" />
      </p>
      <div className="grid grid-cols-2 gap-1.5">
        <Breakdown party={party} stat="combat" />
        <Breakdown party={party} stat="speed" />
      </div>
      {party.characters.length > 0 && (
        <Group title={t("characters")}>
          {party.characters.map((character) => (
            <TableCard
              key={character.card}
              id={character.card}
              size="wide"
              condition={conditionOf(character)}
              className="col-span-full"
            />
          ))}
        </Group>
      )}
      <Group title={t("missions")}>
        <MissionChips party={party} />
        {keyed("party", Array(hiddenMissions).fill("")).map(({ key }) => (
          <FaceDownChip key={key} label={t("secretMission")} />
        ))}
      </Group>
      {standingOf(party).length > 0 && (
        <Group title={t("standing")}>
          <StandingChips party={party} />
        </Group>
      )}
      <Group title={t("hand", { size: party.handSize, limit: party.handLimit })}>
        {keyed("hand", party.hand ?? []).map(({ card, key }) => (
          <CardChip key={key} id={card} />
        ))}
      </Group>
    </>
  );
}

interface DetailsProps {
  subject: Subject;
  onClose: () => void;
  /** Drawn under a card. */
  forCard?: (card: string) => ReactNode;
}

/** A card or a party, opened large. */
export function Details({ subject, onClose, forCard }: DetailsProps): ReactElement {
  const t = useTranslations("table.card.kind");
  const scene = useScene();
  const party = "seat" in subject && scene.table.parties.find(({ seat }) => seat === subject.seat);
  const title = "seat" in subject ? nameOf(scene, subject.seat) : t(cardOf(scene, subject.card).kind);
  return (
    <Dialog open title={title} onOpenChange={onClose}>
      <div className="table-theme grid grid-cols-1 gap-4">
        {"card" in subject && <CardDetails id={subject.card} />}
        {"card" in subject && forCard?.(subject.card)}
        {party && <PartyDetails party={party} />}
      </div>
    </Dialog>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { Stat } from "../cards/symbols";
import { CardChip } from "../cards/table-card";
import { missionsOf, slotKey, standingOf } from "../choice/slots";
import { ICONS } from "../icons";
import { cardOf, nameOf, useCard, useScene } from "../scene";
import type { Party } from "../types";

/** A party's place in this round's turn order. */
export function Place({ seat }: { seat: number }): ReactElement | null {
  const t = useTranslations("table.party");
  const { order, phase } = useScene().table;
  if (phase === "SETUP" || phase === "OVER") return null;
  const place = order.indexOf(seat) + 1;
  return (
    <span className="party-place">
      <span className="@max-[6rem]/seat:hidden">{t("place", { place })}</span>
      <span className="@max-[6rem]/seat:inline hidden">{t("shortPlace", { place })}</span>
    </span>
  );
}

export function Whereabouts({ party }: { party: Party }): ReactElement {
  const t = useTranslations("table.party");
  const scene = useScene();
  const where = party.area === null ? t(party.resting ? "resting" : "nowhere") : cardOf(scene, party.area).name;
  return (
    <span className="party-where">
      <Icon name={party.resting ? ICONS.resting : ICONS.place} className="size-3.5" />
      {party.lostTurn && <span className="shrink-0 text-danger">{t("lostTurn")}</span>}
      <span className="truncate">{where}</span>
    </span>
  );
}

function tallyOf(party: Party, finalMission: string | null): { done: number; dealt: number } {
  const shown = party.missions.filter(({ card }) => card !== finalMission);
  return { done: shown.filter(({ completed }) => completed).length, dealt: shown.length + party.secretMissionCount };
}

export function MissionTally({ party, className }: { party: Party; className?: string }): ReactElement {
  const { done, dealt } = tallyOf(party, useScene().table.finalMission);
  return <Stat stat="missions" value={`${done}/${dealt}`} className={className} />;
}

/** A party in one sentence, which a screen reader says when the focus comes to it. */
export function usePartySummary(party: Party): string {
  const t = useTranslations("table.party");
  const scene = useScene();
  return t("summary", {
    name: nameOf(scene, party.seat),
    combat: party.combat.value,
    speed: party.speed.value,
    hand: party.handSize,
    done: tallyOf(party, scene.table.finalMission).done,
  });
}

function MissionNote({ id, party }: { id: string; party: Party }): ReactElement {
  const t = useTranslations("table.party");
  const card = useCard(id);
  const progress = party.missions.find((mission) => mission.card === id);
  const steps = card.__typename === "MissionCard" ? card.steps.length : 1;
  if (progress?.completed) {
    return (
      <span className="flex items-center gap-1 text-good">
        <Icon name={ICONS.done} className="size-3" />
        {t("completed")}
      </span>
    );
  }
  if (progress && steps > 1) return <>{t("steps", { step: progress.stepsDone + 1, steps })}</>;
  return <>{card.lines[0]?.parts.map(({ text }) => text).join("")}</>;
}

/** The missions of a party that the viewer may see. `offered` lets the prompt use them. */
export function MissionChips({ party, offered = false }: { party: Party; offered?: boolean }): ReactElement {
  return (
    <>
      {missionsOf(party).map((id) => (
        <CardChip key={id} id={id} slotKey={offered ? slotKey("party", id) : undefined}>
          <MissionNote id={id} party={party} />
        </CardChip>
      ))}
    </>
  );
}

export function StandingChips({ party, offered = false }: { party: Party; offered?: boolean }): ReactElement {
  const t = useTranslations("table.card.form");
  return (
    <>
      {standingOf(party).map((id) => (
        <CardChip key={id} id={id} slotKey={offered ? slotKey("party", id) : undefined}>
          {t(id === party.organization ? "ORGANIZATION" : "FACTION")}
        </CardChip>
      ))}
    </>
  );
}

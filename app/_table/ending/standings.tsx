import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { MissionTally } from "../board/party-facts";
import { SeatAvatar } from "../board/seat-avatar";
import { Stat } from "../cards/symbols";
import { missionsOf } from "../choice/slots";
import { ICONS } from "../icons";
import { cardOf, nameOf, useScene } from "../scene";
import type { Party } from "../types";
import { standingsOf } from "./outcome";
import "./standings.css";

function Standing({ party, won }: { party: Party; won: boolean }): ReactElement {
  const t = useTranslations("table.ending");
  const scene = useScene();
  const missions = missionsOf(party).filter((card) => card !== scene.table.finalMission);
  return (
    <button
      type="button"
      className="standing"
      data-won={won || undefined}
      onClick={() => scene.open({ seat: party.seat })}
    >
      <SeatAvatar seat={party.seat} />
      <span className="flex min-w-0 items-center gap-1.5 font-semibold">
        <span className="truncate">{nameOf(scene, party.seat)}</span>
        {won && <Icon name={ICONS.won} label={t("winner")} className="text-good" />}
      </span>
      <span className="flex text-[13px]">
        <Stat stat="combat" value={party.combat.value} className="w-10" />
        <Stat stat="speed" value={party.speed.value} className="w-10" />
        <MissionTally party={party} className="w-10" />
      </span>
      <span className="standing-missions">
        {missions.map((card) => {
          const isDone = party.missions.some((mission) => mission.card === card && mission.completed);
          return (
            <span key={card} className={isDone ? "font-medium text-good" : undefined}>
              <Icon
                name={isDone ? ICONS.done : ICONS.mission}
                label={isDone ? t("completed") : undefined}
                className="mr-1 size-3"
              />
              {cardOf(scene, card).name}
            </span>
          );
        })}
        {party.secretMissions === null && party.secretMissionCount > 0 && (
          <span>{t("secret", { count: party.secretMissionCount })}</span>
        )}
      </span>
    </button>
  );
}

export function Standings({ winner }: { winner: number | null }): ReactElement {
  const t = useTranslations("table.ending");
  const { parties, phase } = useScene().table;
  const isOver = phase === "OVER";
  return (
    <div className="ending-standings">
      <p className="ending-label">{t(isOver ? "standings" : "parties")}</p>
      <ol aria-label={t(isOver ? "standings" : "parties")} className="grid grid-cols-1 gap-1.5">
        {standingsOf(parties, winner).map((party) => (
          <li key={party.seat}>
            <Standing party={party} won={party.seat === winner} />
          </li>
        ))}
      </ol>
      {isOver && parties.every(({ hand }) => hand !== null) && (
        <p className="mt-2 text-muted text-xs">{t("revealed")}</p>
      )}
    </div>
  );
}

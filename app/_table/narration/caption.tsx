import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import { SeatAvatar } from "../board/seat-avatar";
import { Art } from "../cards/art";
import { RichText } from "../cards/rich-text";
import { ICONS } from "../icons";
import { cardOf, useScene } from "../scene";
import type { LogEntry } from "../types";
import type { Beat } from "./beats";
import { Pips } from "./duel";
import "./caption.css";

/** The picture for a line that names no card. */
const SIGNS: Record<string, string> = {
  rested: ICONS.resting,
  drew: ICONS.draw,
  stole: ICONS.hand,
  offered: ICONS.trade,
  declined: ICONS.trade,
  traded: ICONS.trade,
  attacked: ICONS.combat,
  roundBegan: "cycle",
};

export function Effects({ lines, className = "" }: { lines: LogEntry[]; className?: string }): ReactElement {
  return (
    <p className={`beat-effects ${className}`}>
      {lines.map(({ index, parts, fate }) => (
        <span key={index}>
          {fate === "KILL" && <Icon name={ICONS.lost} className="mr-1 text-danger" />}
          <RichText parts={parts} links={false} />{" "}
        </span>
      ))}
    </p>
  );
}

/** The turns of the game that get a title. */
function titleOf({ type, isCrisis }: LogEntry): "crisis" | "finalRevealed" | "missionCompleted" | "roundBegan" | null {
  if (type === "phaseBegan" && isCrisis) return "crisis";
  return type === "finalRevealed" || type === "missionCompleted" || type === "roundBegan" ? type : null;
}

/** One line of the log with its picture, and what came of it. */
export function Caption({ beat: { lead, effects } }: { beat: Beat }): ReactElement {
  const t = useTranslations("table.narration");
  const scene = useScene();
  const title = titleOf(lead);
  const card = title === "crisis" ? scene.table.finalMission : (lead.card ?? lead.area);
  function words(): ReactNode {
    if (title === "crisis") return t("crisisWhy");
    if (title !== "roundBegan") return <RichText parts={lead.parts} links={false} />;
    return t("order", { names: lead.parts.flatMap(({ seat, text }) => (seat === null ? [] : [text])).join(" → ") });
  }
  return (
    <div className="beat-caption" data-title={title ?? undefined}>
      <span className="beat-picture">
        {card === null ? <Icon name={SIGNS[lead.type] ?? ICONS.party} /> : <Art card={cardOf(scene, card)} />}
        {lead.seat !== null && <SeatAvatar seat={lead.seat} />}
      </span>
      <div className="min-w-0 flex-1">
        {title && <p className="beat-title">{t(title, { round: lead.round })}</p>}
        <p>{words()}</p>
        <Effects lines={effects} />
      </div>
      {lead.die !== null && (
        <span className="flex text-xl">
          <Pips face={lead.die} />
        </span>
      )}
    </div>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { missionsOf } from "../choice/slots";
import { ICONS } from "../icons";
import { areasFor, cardOf, nameOf, useScene } from "../scene";
import type { Area } from "../types";

/** A longer name would push the word for a trap out of its badge. */
const SHORT_NAME = 7;

/** Something that lies on an area, or that the viewer can do there. */
export interface Mark {
  kind: "guardian" | "trap" | "final" | "mission";
  icon: string;
  text: string;
  /** Kept when the text has no room. */
  figure?: string;
  /** For a screen reader, where the text leans on the picture. */
  spoken?: string;
}

export function useMarks({ card: area, guardian, traps }: Area): Mark[] {
  const t = useTranslations("table");
  const scene = useScene();
  const { finalMission } = scene.table;
  const { mine } = scene;
  const marks: Mark[] = [];

  if (guardian?.card) {
    const card = cardOf(scene, guardian.card);
    const strength = card.__typename === "EncounterCard" ? card.strength : null;
    const name = strength === null ? card.name : `${card.name} (${t("stat.combat")} ${strength})`;
    const spoken = t("area.guardedBy", { name });
    marks.push({ kind: "guardian", icon: card.icon, text: card.name, figure: strength?.toString(), spoken });
  } else if (guardian) marks.push({ kind: "guardian", icon: ICONS.faceDown, text: t("area.guardian") });

  const [trap] = traps;
  if (traps.length > 1) {
    const spoken = t("area.trapCount", { count: traps.length });
    marks.push({ kind: "trap", icon: ICONS.trap, text: t("area.traps"), figure: `×${traps.length}`, spoken });
  } else if (trap) {
    const name = nameOf(scene, trap.owner);
    const isMine = trap.owner === mine?.seat;
    const spoken = t(isMine ? "area.yourTrap" : "area.trap", { name });
    const text = isMine || name.length <= SHORT_NAME ? spoken : t("area.aTrap");
    const face = !isMine && trap.card && cardOf(scene, trap.card).name;
    marks.push({ kind: "trap", icon: ICONS.trap, text: face || text, spoken: face ? `${spoken} (${face})` : spoken });
  }

  const fits = (mission: string): boolean => areasFor(cardOf(scene, mission), mine).includes(area);
  const count = (mine ? missionsOf(mine) : []).filter((id) => id !== finalMission && fits(id)).length;
  if (count > 0) marks.push({ kind: "mission", icon: ICONS.mission, text: t("area.mission", { count }) });
  if (finalMission && fits(finalMission)) marks.push({ kind: "final", icon: ICONS.final, text: t("area.final") });
  return marks;
}

export function Badge({ mark: { kind, icon, text, figure } }: { mark: Mark }): ReactElement {
  return (
    <span className="area-badge" data-mark={kind}>
      <Icon name={icon} />
      <span className="area-badge-text">{text}</span>
      {figure && <b>{figure}</b>}
    </span>
  );
}

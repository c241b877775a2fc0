import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { RichText } from "../cards/rich-text";
import { ICONS } from "../icons";
import { nameOf, useScene } from "../scene";
import type { LogEntry } from "../types";
import type { Beat } from "./beats";
import { Effects } from "./caption";
import { Sum, Verdict, Who } from "./duel";
import { Duel } from "./fight";

interface CheckProps {
  check: NonNullable<LogEntry["check"]>;
  seat: number | null;
  /** The card that called for it, if that is known. */
  card: string | null;
}

function Check({ check: { speed, die, over, passed }, seat, card }: CheckProps): ReactElement {
  const t = useTranslations("table.fight");
  const isOwn = useScene().mine?.seat === seat;
  return (
    <div className="duel" data-check>
      <div className="duel-side" data-standing={passed ? "ahead" : "beaten"}>
        <Who seat={seat} card={null} />
        <Sum stat="speed" value={speed} die={die} />
      </div>
      <span className="duel-versus">{t("versus")}</span>
      <div className="duel-side">
        {card === null ? (
          <p className="duel-who">
            <Icon name={ICONS.speed} className="size-(--face) text-speed" />
            {t("check")}
          </p>
        ) : (
          <Who seat={null} card={card} />
        )}
        <p className="duel-sum min-h-[1.6em] font-bold">
          <span className="text-[0.85em]">{t("over", { over })}</span>
        </p>
      </div>
      <Verdict headline={t(passed ? "passed" : "failed")} tone={isOwn ? (passed ? "good" : "bad") : "plain"} isRolled>
        {t(speed + die === over ? "tieFails" : "check")}
      </Verdict>
    </div>
  );
}

/** The chance that the viewer had, or else the party that rolled. */
export function OddsWere({ line: { seat, fight, check } }: { line: LogEntry }): ReactElement | null {
  const t = useTranslations("table.fight");
  const scene = useScene();
  const viewer = scene.mine?.seat;
  const defends = fight !== null && fight.defender.seat === viewer;
  const odds = check?.odds ?? fight?.odds[defends ? "lose" : "win"];
  if (odds === undefined || seat === null) return null;
  return <>{defends || seat === viewer ? t("yourOdds", { odds }) : t("odds", { odds, name: nameOf(scene, seat) })}</>;
}

/** A fight or a Speed check: what called for it, the sums, the verdict, and what came of it. */
export function StagedRoll({ beat: { lead, cause, effects } }: { beat: Beat }): ReactElement {
  return (
    <div className="staged-roll">
      {cause && (
        <p className="staged-cause">
          <RichText parts={cause.parts} links={false} />
        </p>
      )}
      {lead.fight && <Duel fight={lead.fight} />}
      {lead.check && <Check check={lead.check} seat={lead.seat} card={cause?.card ?? null} />}
      <Effects lines={effects} className="after-dice" />
    </div>
  );
}

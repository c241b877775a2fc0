import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { rulesPath } from "../../_rulebook/topics";
import { buttonClass } from "../../_ui/button";
import { Dialog } from "../../_ui/dialog";
import { Icon } from "../../_ui/icon";
import { ICONS } from "../icons";
import { cardOf, useScene } from "../scene";

/** The final mission and the Crisis countdown: a line on a wide screen, and on a phone two short ones, once it is revealed. */
export function FinalMission(): ReactElement {
  const t = useTranslations("table.final");
  const scene = useScene();
  const [isExplained, setExplained] = useState(false);
  const { finalMission, crisisRound, round, phase } = scene.table;
  const rounds = crisisRound === null || phase === "CRISIS" || phase === "OVER" ? null : crisisRound - round;
  const name = finalMission && cardOf(scene, finalMission).name;
  const title = name ? t("open", { name }) : t("hidden");
  const [above, below] = rounds === null ? [t("name"), name] : [t("crisis"), t("left", { rounds })];
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={`flex h-11 min-w-11 items-center justify-center ${name ? "" : "max-md:hidden"}`}
        onClick={() => (finalMission ? scene.open({ card: finalMission }) : setExplained(true))}
      >
        <span className="final-pill" data-revealed={name ? "" : undefined}>
          <Icon name={ICONS.final} className="size-4" />
          <span className="truncate max-md:sr-only">{title}</span>
          {rounds !== null && <b className="max-md:sr-only">{t("countdown", { rounds })}</b>}
          <span aria-hidden className="final-short">
            <b>{above}</b>
            <span className="truncate">{below}</span>
          </span>
        </span>
      </button>
      <Dialog open={isExplained} onOpenChange={setExplained} title={t("hidden")} description={t("about")}>
        <Link href={rulesPath("final-mission")} prefetch={false} className={buttonClass()}>
          {t("rules")}
        </Link>
      </Dialog>
    </>
  );
}

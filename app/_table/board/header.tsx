import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import { ICONS } from "../icons";
import { cardOf, useScene } from "../scene";
import type { Table } from "../types";

const ROUND_PHASES: Table["phase"][] = ["RESET", "MOVEMENT", "INTERACTION", "EXPLORATION"];
const PILL = "relative flex h-8 min-w-0 items-center gap-1.5 whitespace-nowrap rounded-full px-2.5 text-sm lg:px-3";
const CURRENT_PHASE = `${PILL} bg-text font-bold text-page max-sm:h-4.5 max-sm:px-2 max-sm:text-xs`;

function FinalMission(): ReactElement {
  const t = useTranslations("table.final");
  const scene = useScene();
  const { finalMission, crisisRound, round, phase } = scene.table;
  const icon = <Icon name={ICONS.final} className="size-4.5" />;
  if (finalMission === null) {
    return (
      <p className={`${PILL} bg-raised text-muted`} title={t("hidden")}>
        {icon}
        <span className="max-sm:sr-only">{t("hidden")}</span>
      </p>
    );
  }
  const { name } = cardOf(scene, finalMission);
  const rounds = crisisRound !== null && ROUND_PHASES.includes(phase) ? crisisRound - round : null;
  return (
    <button
      type="button"
      className="flex h-11 min-w-11 items-center justify-center"
      onClick={() => scene.open({ card: finalMission })}
    >
      <span className={`${PILL} bg-danger/15 text-danger`}>
        {icon}
        <span className="truncate text-text max-md:sr-only">{t("open", { name })}</span>
        {rounds !== null && (
          <>
            <b className="max-sm:sr-only">{t("countdown", { rounds })}</b>
            <b aria-hidden className="sm:hidden">
              {t("short", { rounds })}
            </b>
          </>
        )}
      </span>
    </button>
  );
}

export function Header({ children }: { children?: ReactNode }): ReactElement {
  const t = useTranslations("table");
  const { round, phase } = useScene().table;
  return (
    <header className="flex h-12 shrink-0 items-center border-line border-b bg-bar sm:gap-1.5 sm:pr-1 lg:gap-4 lg:px-4">
      <Link href="/" aria-label={t("home")} className="grid h-11 min-w-11 shrink-0 place-items-center">
        <Icon name={ICONS.home} className="size-5 lg:hidden" />
        <span className="font-bold font-display text-brand text-lg max-lg:hidden">{t("title")}</span>
      </Link>
      {/* On a phone the phase goes under the round, to leave room for the tools. */}
      <div className="mr-auto flex shrink-0 max-sm:flex-col sm:items-center sm:gap-1.5 lg:gap-4">
        <h1 className="font-bold text-sm">{t("round", { round: Math.max(round, 1) })}</h1>
        <ol aria-label={t("phases")} className="flex">
          {(ROUND_PHASES.includes(phase) ? ROUND_PHASES : [phase]).map((each) => (
            <li
              key={each}
              aria-current={each === phase ? "step" : undefined}
              className={each === phase ? CURRENT_PHASE : `${PILL} text-muted max-xl:hidden`}
            >
              {t(`phase.${each}`)}
            </li>
          ))}
        </ol>
      </div>
      <FinalMission />
      {children}
    </header>
  );
}

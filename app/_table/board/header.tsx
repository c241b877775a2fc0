import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import { ICONS } from "../icons";
import { useScene } from "../scene";
import type { Table } from "../types";
import { FinalMission } from "./final-mission";
import { SkipLinks } from "./skip-links";

const ROUND_PHASES: Table["phase"][] = ["RESET", "MOVEMENT", "INTERACTION", "EXPLORATION"];

export function Header({ children }: { children?: ReactNode }): ReactElement {
  const t = useTranslations("table");
  const { round, phase } = useScene().table;
  return (
    <header className="table-header">
      <SkipLinks />
      <Link href="/" aria-label={t("home")} className="grid h-11 min-w-11 shrink-0 place-items-center">
        <Icon name={ICONS.home} className="size-5 lg:hidden" />
        <span className="font-bold font-display text-brand text-lg max-lg:hidden">{t("title")}</span>
      </Link>
      <div className="table-round">
        <h1>{t("round", { round: Math.max(round, 1) })}</h1>
        <ol aria-label={t("phases")}>
          {(ROUND_PHASES.includes(phase) ? ROUND_PHASES : [phase]).map((each) => (
            <li key={each} aria-current={each === phase ? "step" : undefined}>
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

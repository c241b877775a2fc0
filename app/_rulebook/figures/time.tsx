import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ICONS } from "../../_table/icons";
import { Icon } from "../../_ui/icon";
import type { Point } from "../points";
import { Figure } from "./figure";

/** Things that follow each other: down a phone, and across a wider screen. */
function Timeline({ stops }: { stops: Point[] }): ReactElement {
  return (
    <ol className="grid sm:auto-cols-fr sm:grid-flow-col">
      {stops.map(({ icon, title, text }) => (
        <li key={title} className="group flex gap-x-3 gap-y-2 sm:flex-col">
          <span className="flex items-center max-sm:flex-col">
            <span className="grid size-11 shrink-0 place-items-center rounded-full border-2 border-brand text-brand">
              <Icon name={icon} className="size-6" />
            </span>
            <span className="size-0.5 grow bg-edge group-last:hidden" />
          </span>
          <p className="text-muted text-sm leading-normal max-sm:not-group-last:pb-5 sm:pr-3">
            <b className="block font-semibold text-[15px] text-text">{title}</b> {text}
          </p>
        </li>
      ))}
    </ol>
  );
}

const PHASES = [
  ["reset", "sunrise"],
  ["movement", "boot-prints"],
  ["interaction", ICONS.combat],
  ["exploration", ICONS.encounter],
] as const;

export function Phases(): ReactElement {
  const t = useTranslations("rulebook.figures.phases");
  return (
    <Figure title={t("title")}>
      <Timeline
        stops={PHASES.map(([phase, icon]) => ({ icon, title: t(`${phase}.title`), text: t(`${phase}.text`) }))}
      />
    </Figure>
  );
}

const COUNTDOWN = [
  ["revealed", ICONS.final],
  ["race", ICONS.waiting],
  ["last", ICONS.lost],
] as const;

export function Countdown({ round, rounds }: { round: number; rounds: number }): ReactElement {
  const t = useTranslations("rulebook.figures.crisis");
  const figures = { round, rounds, from: round + 1, to: round + rounds };
  const stops = COUNTDOWN.map(([stop, icon]) => ({
    icon,
    title: t(`${stop}.title`, figures),
    text: t(`${stop}.text`),
  }));
  return (
    <Figure title={t("title", figures)}>
      <Timeline stops={stops} />
    </Figure>
  );
}

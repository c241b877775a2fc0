import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Points } from "../_rulebook/points";
import type { Samples } from "../_rulebook/samples";
import { Art } from "../_table/cards/art";
import { ICONS } from "../_table/icons";
import { Icon } from "../_ui/icon";

const HEADING = "text-balance text-center font-bold font-display text-2xl";

const STEPS = [
  ["party", "character"],
  ["explore", "creature"],
  ["rivals", "trap"],
  ["win", "final"],
] as const;

export function Steps({ samples }: { samples: Samples }): ReactElement {
  const t = useTranslations("welcome.steps");
  return (
    <section className="grid grid-cols-1 gap-5">
      <h2 className={HEADING}>{t("title")}</h2>
      <ol className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-4">
        {STEPS.map(([step, sample], index) => (
          <li key={step} className="panel flex overflow-hidden lg:flex-col">
            {samples[sample] && <Art card={samples[sample]} className="shrink-0 max-lg:w-22 lg:h-28" />}
            <div className="p-4">
              <h3 className="font-bold font-display">
                <span className="mr-1.5 font-sans text-brand">{index + 1}</span> {t(`${step}.title`)}
              </h3>
              <p className="mt-1 text-pretty text-muted text-sm leading-relaxed">{t(`${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

const REASONS = [
  ["turns", "ringing-bell"],
  ["sleep", "night-sleep"],
  ["plans", ICONS.plan],
  ["bots", "robot-golem"],
] as const;

export function FarApart(): ReactElement {
  const t = useTranslations("welcome.apart");
  const points = REASONS.map(([reason, icon]) => ({ icon, title: t(`${reason}.title`), text: t(`${reason}.text`) }));
  return (
    <section className="panel grid grid-cols-1 gap-6 p-5 sm:p-8">
      <h2 className={HEADING}>{t("title")}</h2>
      <Points points={points} className="sm:grid-cols-2 sm:gap-y-6" />
    </section>
  );
}

const PAGES = [
  ["rules", "open-book"],
  ["cards", ICONS.hand],
] as const;

export function ReadOn(): ReactElement {
  const t = useTranslations("welcome.more");
  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      {PAGES.map(([page, icon]) => (
        <Link key={page} href={`/${page}`} className="panel flex items-center gap-4 border-edge p-4 hover:bg-raised">
          <Icon name={icon} className="size-10 text-brand" />
          <span className="grow text-pretty text-muted text-sm">
            <b className="block font-display text-base text-text">{t(`${page}.title`)}</b> {t(`${page}.text`)}
          </span>
          <span aria-hidden className="text-muted text-xl">
            →
          </span>
        </Link>
      ))}
    </div>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ICONS } from "../_table/icons";
import { Icon } from "../_ui/icon";
import { Points } from "./points";

const STEPS = [
  ["party", ICONS.party],
  ["explore", ICONS.areas],
  ["fight", ICONS.combat],
  ["race", ICONS.waiting],
] as const;

/** The whole game, for someone who will read nothing else. */
export function Minute(): ReactElement {
  const t = useTranslations("rulebook");
  const points = STEPS.map(([step, icon]) => ({
    icon,
    title: t(`minute.${step}.title`),
    text: t(`minute.${step}.text`),
  }));
  return (
    <section id="goal" className="panel grid grid-cols-1 gap-4 p-4 sm:p-6">
      <h2 className="flex items-center gap-2 font-bold font-display text-brand text-xl">
        <Icon name={ICONS.final} /> {t("topics.goal")}
      </h2>
      <p className="-mt-1 text-pretty font-semibold text-lg leading-snug">{t("minute.goal")}</p>
      <Points points={points} className="sm:grid-cols-2" />
    </section>
  );
}

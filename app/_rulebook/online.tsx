import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ICONS } from "../_table/icons";
import { buttonClass } from "../_ui/button";
import { Icon } from "../_ui/icon";

const AIDS = [
  ["plans", ICONS.plan],
  ["habits", "cycle"],
  ["moments", "hazard-sign"],
  ["clocks", ICONS.waiting],
  ["bluffing", ICONS.TRICKERY],
] as const;

/** What this site adds to the game, for people who are not at the table together. */
export function Online(): ReactElement {
  const t = useTranslations("rulebook");
  return (
    <section id="online" className="grid grid-cols-1 gap-6">
      <h2 className="rulebook-chapter">{t("topics.online")}</h2>
      <p>{t("online.lead")}</p>
      {AIDS.map(([aid, icon]) => (
        <div key={aid} id={aid}>
          <h3 className="mb-1 flex items-center gap-2 font-bold">
            <Icon name={icon} className="size-5 text-brand" /> {t(`online.${aid}.title`)}
          </h3>
          <p>{t(`online.${aid}.text`)}</p>
        </div>
      ))}
      <div className="flex flex-wrap gap-3">
        <Link href="/" className={buttonClass("primary")}>
          {t("online.play")}
        </Link>
        <Link href="/cards" className={buttonClass()}>
          {t("online.cards")}
        </Link>
      </div>
    </section>
  );
}

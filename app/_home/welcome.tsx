import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Art } from "../_ui/art";
import { buttonClass } from "../_ui/button";
import { Icon } from "../_ui/icon";

const FAN = [
  { kind: "character", icon: "visored-helm", hue: 222, place: "-rotate-10 translate-y-4" },
  { kind: "area", icon: "castle-ruins", hue: 160, place: "z-10" },
  { kind: "encounter", icon: "spiked-dragon-head", hue: 8, place: "rotate-10 translate-y-4" },
] as const;

const STEPS = [
  { step: "party", icon: "three-friends" },
  { step: "explore", icon: "treasure-map" },
  { step: "win", icon: "laurel-crown" },
] as const;

function CardFan(): ReactNode {
  const t = useTranslations("welcome.cards");
  return (
    <div aria-hidden className="mx-auto flex w-full max-w-76 justify-center pb-6 md:max-w-none md:px-4">
      {FAN.map(({ kind, icon, hue, place }) => (
        <div
          key={kind}
          className={`flex aspect-5/7 w-1/3 flex-col overflow-hidden rounded-xl border-4 border-card-face bg-card-face shadow-2xl shadow-black ${place}`}
        >
          <Art icon={icon} hue={hue} className="h-3/4 rounded-lg" />
          <span className="m-auto font-display text-[0.65rem] font-bold text-on-card lg:text-sm">{t(kind)}</span>
        </div>
      ))}
    </div>
  );
}

/** What a visitor who is not signed in sees first. */
export function Welcome(): ReactNode {
  const t = useTranslations("welcome");
  return (
    <div className="grid grid-cols-1 gap-10 md:gap-16">
      <div className="grid grid-cols-1 items-center gap-6 md:grid-cols-2 md:gap-10 md:pt-10">
        <CardFan />
        <div className="grid gap-4 max-md:text-center md:order-first">
          <h1 className="font-display text-3xl leading-tight font-bold text-balance break-keep lg:text-5xl">
            {t("title")}
          </h1>
          <p className="text-pretty text-muted lg:text-lg">{t("text")}</p>
          <Link href="/sign-up" className={`${buttonClass("primary")} mt-2 min-h-12 px-8 md:justify-self-start`}>
            {t("start")}
          </Link>
        </div>
      </div>
      <ol className="grid gap-3 md:grid-cols-3">
        {STEPS.map(({ step, icon }) => (
          <li key={step} className="panel flex gap-4 p-5">
            <Icon name={icon} className="size-10 text-brand" />
            <div>
              <h2 className="font-display font-bold">{t(`${step}.title`)}</h2>
              <p className="mt-1 text-sm leading-relaxed text-muted">{t(`${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

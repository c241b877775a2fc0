import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { ICONS } from "../icons";
import type { Tint } from "./art";
import { LOOKS, type Look } from "./looks";

const STAT_COLOURS = { combat: "text-combat", speed: "text-speed", hand: "", missions: "" };

interface StatProps {
  stat: keyof typeof STAT_COLOURS;
  value: number | string;
  className?: string;
}

export function Stat({ stat, value, className = "" }: StatProps): ReactElement {
  const t = useTranslations("table.stat");
  return (
    <span
      className={`relative inline-flex items-center gap-[0.2em] font-bold tabular-nums ${className}`}
      title={t(stat)}
    >
      <Icon name={ICONS[stat === "missions" ? "mission" : stat]} className={`size-[1.1em] ${STAT_COLOURS[stat]}`} />
      <span className="sr-only">{t(stat)} </span>
      {value}
    </span>
  );
}

export function Level({ level }: { level: number }): ReactElement {
  const t = useTranslations("table.card");
  return (
    <span role="img" aria-label={t("level", { level })} className="level">
      {t("levelShort")}
      {[1, 2, 3].map((pip) => (
        <i key={pip} data-lit={pip <= level || undefined} />
      ))}
    </span>
  );
}

/** The disc of a kind or a type. A character's skill looks the same as the advantages that it pays for. */
export function Seal({ look, label }: { look: Look; label?: string }): ReactElement {
  // An area keeps the hue of its own card.
  const style: Tint | undefined = look === "AREA" ? undefined : { "--hue": LOOKS[look].hue };
  return (
    <span className="seal" style={style}>
      <Icon name={LOOKS[look].mark} label={label} />
    </span>
  );
}

/** A null face is a die that is still to be rolled. */
export function Die({ face }: { face: number | null }): ReactElement {
  const t = useTranslations("table.card");
  return (
    <span
      role="img"
      aria-label={face === null ? t("notRolled") : t("die", { face })}
      className={`inline-grid size-[1.35em] shrink-0 place-items-center rounded-[0.28em] border font-bold leading-none ${
        face === null ? "border-muted border-dashed text-muted" : "border-black/45 bg-card-face text-on-card"
      }`}
    >
      {face ?? "?"}
    </span>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "../_ui/icon";

const ICONS = {
  display: "palette",
  notifications: "ringing-bell",
  sleep: "night-sleep",
  habits: "cycle",
  hints: "light-bulb",
  account: "hood",
};

type Part = keyof typeof ICONS;

/** The parts of the settings page, with links to them: on top on a phone, and alongside on anything wider. */
export function SettingsIndex({ parts }: { parts: Record<Part, ReactNode> }): ReactNode {
  const t = useTranslations("settings");
  const order = Object.keys(parts) as Part[];
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[12rem_minmax(0,1fr)] md:gap-8">
      <nav aria-label={t("index")} className="grid grid-cols-3 gap-2 md:sticky md:top-20 md:grid-cols-1 md:gap-1">
        {order.map((part) => (
          <a
            key={part}
            href={`#${part}`}
            className="flex min-h-11 items-center gap-1 rounded-xl text-sm font-semibold hover:bg-raised max-md:flex-col max-md:border max-md:bg-panel max-md:py-2.5 md:gap-3 md:px-3 md:text-base"
          >
            <Icon name={ICONS[part]} className="size-6 text-brand" />
            {t(`parts.${part}`)}
          </a>
        ))}
      </nav>
      <div className="grid grid-cols-1 gap-4">
        {order.map((part) => (
          <div key={part} id={part} className="grid grid-cols-1 gap-4">
            {parts[part]}
          </div>
        ))}
      </div>
    </div>
  );
}

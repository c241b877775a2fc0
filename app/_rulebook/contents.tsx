import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../_ui/icon";
import { CHAPTERS } from "./outline";
import type { Topic } from "./topics";

const ENDS = [
  { topic: "goal", icon: "open-book" },
  { topic: "online", icon: "earth-asia-oceania" },
] as const;

function Links({ to }: { to: readonly { topic: Topic | "online"; icon: string }[] }): ReactElement {
  const t = useTranslations("rulebook.topics");
  return (
    <ul className="grid grid-cols-2 sm:max-lg:grid-cols-4">
      {to.map(({ topic, icon }) => (
        <li key={topic}>
          <a href={`#${topic}`} className="flex min-h-11 items-center gap-2 rounded-lg px-2 hover:bg-raised">
            <Icon name={icon} className="size-4.5 text-brand" />
            {t(topic)}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Contents(): ReactElement {
  const t = useTranslations("rulebook");
  return (
    <nav id="contents" aria-label={t("contents")} className="rulebook-contents panel">
      <Links to={ENDS} />
      {CHAPTERS.map(({ chapter, sections }) => (
        <div key={chapter} className="border-t pt-1.5">
          <p className="px-2 font-semibold text-muted text-xs">{t(`chapters.${chapter}`)}</p>
          <Links to={sections} />
        </div>
      ))}
    </nav>
  );
}

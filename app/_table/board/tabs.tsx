import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import { Icon } from "../../_ui/icon";
import type { Slot } from "../choice/slots";
import { useChoice } from "../choice/use-choice";
import { ICONS } from "../icons";
import { useScene } from "../scene";

const TABS = ["areas", "party", "hand", "plan", "log"] as const;
export type Tab = (typeof TABS)[number];

/** The open tab of a phone. Each new prompt opens the one that it needs; the player is then free to look around. */
export function useTab(promptId: string | undefined, slots: Slot[]): [Tab, (tab: Tab) => void] {
  const needed = (["areas", "hand", "party"] as const).find((tab) => slots.some(({ zone }) => zone === tab)) ?? "areas";
  const [shown, setShown] = useState<{ promptId: string | undefined; tab: Tab }>({ promptId, tab: needed });
  if (promptId !== undefined && promptId !== shown.promptId) setShown({ promptId, tab: needed });
  useEffect(() => {
    if (promptId) document.querySelector(".card-row [data-state]")?.scrollIntoView({ block: "nearest" });
  }, [promptId]);
  return [shown.tab, (tab) => setShown({ promptId, tab })];
}

interface TabBarProps {
  tab: Tab;
  onTab: (tab: Tab) => void;
  hasPlanTab: boolean;
}

export function TabBar({ tab, onTab, hasPlanTab }: TabBarProps): ReactElement {
  const t = useTranslations("table.tabs");
  const { mine } = useScene();
  const { slots } = useChoice();
  const figures: Partial<Record<Tab, string>> = mine
    ? { party: `${mine.combat.value} / ${mine.speed.value}`, hand: `${mine.handSize}` }
    : {};
  return (
    <nav aria-label={t("label")} className="flex shrink-0 bg-bar pb-[env(safe-area-inset-bottom)] lg:hidden">
      {TABS.filter((each) => (each === "plan" ? hasPlanTab : mine || each === "areas" || each === "log")).map(
        (each) => (
          <button
            key={each}
            type="button"
            aria-current={each === tab}
            data-tab={each}
            className={`relative grid h-13 flex-auto whitespace-nowrap place-content-center justify-items-center gap-0.5 border-t-2 text-xs ${
              each === tab ? "border-text font-semibold" : "border-transparent text-muted"
            }`}
            onClick={() => onTab(each)}
          >
            <Icon name={ICONS[each]} className="size-5" />
            {t(each)} {figures[each]}
            {slots.some(({ zone }) => zone === each) && (
              <span
                role="img"
                aria-label={t("canAct")}
                className="absolute top-1.5 left-1/2 ml-3 size-2 rounded-full bg-gold"
              />
            )}
          </button>
        ),
      )}
    </nav>
  );
}

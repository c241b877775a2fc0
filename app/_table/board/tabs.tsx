import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactElement, useEffect, useState } from "react";
import { Icon } from "../../_ui/icon";
import type { Slot } from "../choice/slots";
import { useChoice } from "../choice/use-choice";
import { ICONS } from "../icons";
import { tabProps } from "../page-tabs";
import { useScene } from "../scene";

const TABS = ["areas", "party", "hand", "plan", "log"] as const;
export type Tab = (typeof TABS)[number];

/** The open tab of a phone. Each new prompt opens the one that it needs; the player is then free to look around. */
export function useTab(promptId: string | undefined, slots: Slot[]): [Tab, (tab: Tab) => void] {
  const needed = (["areas", "hand", "party"] as const).find((tab) => slots.some(({ zone }) => zone === tab)) ?? "areas";
  const [shown, setShown] = useState<{ promptId: string | undefined; tab: Tab }>({ promptId, tab: needed });
  if (promptId !== undefined && promptId !== shown.promptId) setShown({ promptId, tab: needed });
  useEffect(() => {
    const panel = promptId ? document.getElementById(`panel-${shown.tab}`) : null;
    const thing = panel?.querySelector("[aria-pressed=true]") ?? panel?.querySelector("[data-offers]");
    thing?.closest(".touchable")?.scrollIntoView({ block: "nearest" });
  }, [promptId, shown.tab]);
  return [shown.tab, (tab) => setShown({ promptId, tab })];
}

/** What makes a part of the table the panel of a tab. */
export function panelProps(tab: Tab, open: Tab): ComponentProps<"div"> {
  return { role: "tabpanel", id: `panel-${tab}`, "aria-labelledby": `tab-${tab}`, hidden: tab !== open };
}

interface TabBarProps {
  tab: Tab;
  onTab: (tab: Tab) => void;
  hasPlanTab: boolean;
}

export function TabBar({ tab, onTab, hasPlanTab }: TabBarProps): ReactElement {
  const t = useTranslations("table.tabs");
  const parties = useTranslations("spectators.board")("parties");
  const { mine } = useScene();
  const { slots } = useChoice();
  const tabs = TABS.filter((each) => (each === "plan" ? hasPlanTab : mine || each !== "hand"));
  const figures: Partial<Record<Tab, string>> = mine
    ? { party: `${mine.combat.value}/${mine.speed.value}`, hand: `${mine.handSize}` }
    : {};
  return (
    <nav aria-label={t("label")} className="table-tabs">
      <div role="tablist">
        {tabs.map((each) => {
          const count = each === tab ? 0 : slots.filter(({ zone }) => zone === each).length;
          return (
            <button
              key={each}
              type="button"
              id={`tab-${each}`}
              aria-controls={`panel-${each}`}
              data-tab={each}
              {...tabProps(tabs, each, tab, onTab)}
            >
              <span>
                {each === "party" && !mine ? parties : t(each)} {figures[each]}
              </span>{" "}
              {count > 0 ? <b>{t("offers", { count })}</b> : <Icon name={ICONS[each]} className="size-5" />}
            </button>
          );
        })}
      </div>
    </nav>
  );
}

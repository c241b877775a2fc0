import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { useChoice } from "../choice/use-choice";
import { goTo, onShortcut, SHORTCUTS } from "./shortcuts";

/** The table's first stops for the Tab key. They show the shortcuts that do the same from anywhere. */
export function SkipLinks(): ReactElement {
  const t = useTranslations("table.keys");
  const hasOffers = useChoice().slots.length > 0;
  useEffect(() => {
    addEventListener("keydown", onShortcut);
    return () => removeEventListener("keydown", onShortcut);
  }, []);
  return (
    <>
      {SHORTCUTS.filter(([, target]) => target === "prompt" || (target === "offer" && hasOffers)).map(
        ([letter, target]) => (
          <button
            key={target}
            type="button"
            aria-keyshortcuts={`Alt+${letter}`}
            className="not-focus:sr-only absolute top-0 left-1 z-10 flex h-11 items-center gap-3 rounded-xl bg-text px-4 font-semibold text-page text-sm"
            onClick={() => goTo(target)}
          >
            {t(target)}
            <kbd aria-hidden>Alt+{letter}</kbd>
          </button>
        ),
      )}
    </>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SHORTCUTS } from "./shortcuts";

export function ShortcutList(): ReactElement {
  const t = useTranslations("table.keys");
  const rows = [
    ...SHORTCUTS.map(([letter, target]) => [`Alt+${letter}`, t(target)]),
    ["← →", t("arrows")],
    ["Enter", t("enter")],
    ["Z", t("zoom")],
  ];
  return (
    <details className="text-sm">
      <summary className="cursor-pointer py-3 font-bold font-display text-base text-brand tracking-wide">
        {t("title")}
      </summary>
      <dl className="grid gap-1.5">
        {rows.map(([keys, does]) => (
          <div key={keys} className="flex items-center gap-3">
            <dt className="w-16 shrink-0 rounded-md border border-edge bg-raised text-center">
              <kbd className="font-sans text-xs">{keys}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RichText } from "../_table/cards/rich-text";
import { OrderMark } from "../_table/log/log-list";
import type { Recap } from "./types";

export function RecapPanel({ recap, onDismiss }: { recap: Recap; onDismiss: () => void }): ReactElement {
  const t = useTranslations("orders.recap");
  return (
    <section aria-label={t("title")} className="recap">
      <h2 className="pr-8 font-bold font-display text-[13px] text-brand">{t("title")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no link */}
      <ul tabIndex={0} className="recap-lines">
        {recap.lines.map(({ kind, parts }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a recap never move
          <li key={index} className={kind === "MISSED" || kind === "FINALE" ? "text-danger" : undefined}>
            {kind === "ORDER" && <OrderMark />}
            <RichText parts={parts} />
          </li>
        ))}
        {recap.more > 0 && <li className="text-muted">{t("more", { count: recap.more })}</li>}
      </ul>
      <button
        type="button"
        aria-label={t("dismiss")}
        className="absolute -top-1.5 -right-1 size-11 rounded-full text-muted text-xl hover:text-text"
        onClick={onDismiss}
      >
        ×
      </button>
    </section>
  );
}

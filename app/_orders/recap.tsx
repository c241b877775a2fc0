import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RichText } from "../_table/cards/rich-text";
import { OrderMark } from "../_table/log/log-list";
import { CloseButton } from "../_ui/close-button";
import type { Recap } from "./types";

export function RecapPanel({ recap, onDismiss }: { recap: Recap; onDismiss: () => void }): ReactElement {
  const t = useTranslations("orders.recap");
  return (
    <section aria-label={t("title")} className="recap">
      <h2 className="pr-8 font-bold font-display text-[13px] text-brand">{t("title")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no link */}
      <ul tabIndex={0} data-inline className="recap-lines">
        {recap.lines.map(({ kind, parts }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a recap never move
          <li key={index} className={kind === "MISSED" || kind === "FINALE" ? "text-danger" : undefined}>
            {kind === "ORDER" && <OrderMark />}
            <RichText parts={parts} />
          </li>
        ))}
        {recap.more > 0 && <li className="text-muted">{t("more", { count: recap.more })}</li>}
      </ul>
      <CloseButton label={t("dismiss")} className="absolute -top-1.5 -right-1" onClick={onDismiss} />
    </section>
  );
}

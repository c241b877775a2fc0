import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LanguageChoice } from "../_i18n/language-switch";
import { ThemeSwitch } from "../_shell/theme-switch";
import { NarrationSwitch } from "../_table/narration/narration-switch";
import { buttonClass } from "../_ui/button";
import { Dialog } from "../_ui/dialog";
import { Section } from "../_ui/headings";
import { Icon } from "../_ui/icon";

export interface WatchSheetProps {
  cardSetId: string;
  /** From the table to its replay, or back. */
  link: { href: string; label: string };
  onClose: () => void;
}

export function WatchSheet({ cardSetId, link, onClose }: WatchSheetProps): ReactNode {
  const t = useTranslations("clocks.menu");
  const pages = [
    { href: "/rules", icon: "open-book", label: t("rules") },
    { href: `/cards?set=${encodeURIComponent(cardSetId)}`, icon: "poker-hand", label: t("cards") },
  ];
  return (
    <Dialog open onOpenChange={onClose} title={t("title")}>
      <div className="grid grid-cols-2 gap-2 text-sm">
        {pages.map(({ href, icon, label }) => (
          <Link key={href} href={href} prefetch={false} className={buttonClass()}>
            <Icon name={icon} className="size-5" />
            {label}
          </Link>
        ))}
        <Link href={link.href} prefetch={false} className={`${buttonClass()} col-span-full`}>
          {link.label}
        </Link>
        <Section title={t("display")} className="col-span-full mt-2 *:[h2]:text-base">
          <LanguageChoice />
          <ThemeSwitch />
          <NarrationSwitch />
        </Section>
      </div>
    </Dialog>
  );
}

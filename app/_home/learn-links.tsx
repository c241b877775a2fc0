import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Art } from "../_ui/art";
import { Section } from "../_ui/headings";

const PAGES = [
  { page: "rules", icon: "open-book", hue: 215 },
  { page: "cards", icon: "poker-hand", hue: 150 },
] as const;

export function LearnLinks({ className }: { className: string }): ReactNode {
  const t = useTranslations("home.learn");
  return (
    <Section title={t("title")} className={className}>
      {PAGES.map(({ page, ...scene }) => (
        <Link key={page} href={`/${page}`} prefetch={false} className="panel flex overflow-hidden hover:border-edge">
          <Art {...scene} className="w-20" />
          <span className="grid gap-0.5 p-3">
            <span className="font-semibold">{t(`${page}.title`)}</span>
            <span className="text-sm text-muted">{t(`${page}.text`)}</span>
          </span>
        </Link>
      ))}
    </Section>
  );
}

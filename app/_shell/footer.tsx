import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

function linkTo(href: string): (text: ReactNode) => ReactNode {
  return (text) => (
    <a href={href} rel="noreferrer" className="link whitespace-nowrap">
      {text}
    </a>
  );
}

export function Footer(): ReactNode {
  const t = useTranslations("site");
  return (
    <footer className="mx-auto grid max-w-5xl gap-1 px-4 py-6 text-center text-xs leading-relaxed text-balance text-muted">
      <p>{t("unofficial")}</p>
      <p>
        {t.rich("credit", {
          source: linkTo("https://game-icons.net"),
          licence: linkTo("https://creativecommons.org/licenses/by/3.0/"),
        })}
      </p>
    </footer>
  );
}

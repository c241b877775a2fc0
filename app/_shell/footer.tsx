import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ThemeSwitch } from "./theme-switch";

function linkTo(href: string): (text: ReactNode) => ReactNode {
  return (text) => (
    <a href={href} rel="noreferrer" className="link whitespace-nowrap">
      {text}
    </a>
  );
}

export function Footer({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("site");
  return (
    <footer className="mt-6 border-t">
      <div className="mx-auto flex max-w-5xl items-center justify-between gap-4 px-4 py-5 max-md:flex-col md:flex-row-reverse">
        <div className="flex shrink-0 items-center gap-2">
          <ThemeSwitch quiet />
          {children}
        </div>
        <div data-inline className="text-xs leading-relaxed text-balance text-muted max-md:text-center">
          <p>{t("unofficial")}</p>
          <p>
            {t.rich("credit", {
              source: linkTo("https://game-icons.net"),
              licence: linkTo("https://creativecommons.org/licenses/by/3.0/"),
            })}
          </p>
        </div>
      </div>
    </footer>
  );
}

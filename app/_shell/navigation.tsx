"use client";

import Link, { useLinkStatus } from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { accountPath } from "../_accounts/return-path";
import { buttonClass } from "../_ui/button";
import { Icon } from "../_ui/icon";

const PAGES = [
  { href: "/", label: "games", icon: "card-random" },
  { href: "/history", label: "history", icon: "scroll-unfurled" },
  { href: "/settings", label: "settings", icon: "cog" },
] as const;

/** Answers a tap at once, however slowly the page comes. */
function TabIcon({ name }: { name: string }): ReactNode {
  const { pending } = useLinkStatus();
  return <Icon name={name} className={`size-5 ${pending ? "animate-pulse text-text" : ""}`} />;
}

/** Tabs under the thumb on a phone, and links in the header on anything wider. */
export function Navigation(): ReactNode {
  const t = useTranslations("navigation");
  const pathname = usePathname();
  return (
    <nav className="flex bg-bar max-sm:fixed max-sm:inset-x-0 max-sm:bottom-0 max-sm:border-t max-sm:pb-[env(safe-area-inset-bottom)] sm:gap-1">
      {PAGES.map(({ href, label, icon }) => (
        <Link
          key={href}
          href={href}
          aria-current={href === pathname ? "page" : undefined}
          className="flex items-center justify-center text-muted hover:text-text aria-[current]:bg-panel aria-[current]:font-semibold aria-[current]:text-text max-sm:h-14 max-sm:flex-1 max-sm:flex-col max-sm:gap-1 max-sm:text-xs sm:h-11 sm:gap-2 sm:rounded-full sm:px-4"
        >
          <TabIcon name={icon} />
          {t(label)}
        </Link>
      ))}
    </nav>
  );
}

/** Comes back to this page afterwards. The account pages link to each other, and need none. */
export function SignInLink(): ReactNode {
  const t = useTranslations("account");
  const pathname = usePathname();
  if (pathname === "/sign-in" || pathname === "/sign-up") return null;
  return (
    <Link href={accountPath("/sign-in", pathname)} className={`${buttonClass()} px-3! text-sm`}>
      {t("signIn")}
    </Link>
  );
}

"use client";

import Link, { useLinkStatus } from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { accountPath } from "../_accounts/return-path";
import { buttonClass } from "../_ui/button";
import { Icon } from "../_ui/icon";

const REFERENCE = [
  { href: "/rules", label: "rules", icon: "open-book" },
  { href: "/cards", label: "cards", icon: "poker-hand" },
] as const;

const FOR_VISITORS = [{ href: "/", label: "home", icon: "campfire" }, ...REFERENCE] as const;

const FOR_PLAYERS = [
  { href: "/", label: "games", icon: "crossed-swords" },
  { href: "/history", label: "history", icon: "scroll-unfurled" },
  ...REFERENCE,
  { href: "/settings", label: "settings", icon: "cog" },
] as const;

const ACCOUNT_PAGE = /^\/(sign-in|sign-up|forgot-password|reset-password)(\/|$)/;

/** Answers a tap at once, however slowly the page comes. */
function TabIcon({ name }: { name: string }): ReactNode {
  const { pending } = useLinkStatus();
  return <Icon name={name} className={`size-5 ${pending ? "text-text motion-safe:animate-pulse" : ""}`} />;
}

/** Tabs under the thumb on a phone, and links in the header on anything wider. */
export function Navigation({ signedIn }: { signedIn: boolean }): ReactNode {
  const t = useTranslations("navigation");
  const pathname = usePathname();
  return (
    <nav
      aria-label={t("label")}
      className="flex bg-bar whitespace-nowrap max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:border-t max-md:pb-[env(safe-area-inset-bottom)]"
    >
      {(signedIn ? FOR_PLAYERS : FOR_VISITORS).map(({ href, label, icon }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={href === pathname ? "page" : undefined}
          className="flex items-center justify-center border-transparent text-muted -outline-offset-2 hover:text-text aria-[current]:border-brand aria-[current]:font-semibold aria-[current]:text-text max-md:h-14 max-md:flex-1 max-md:flex-col max-md:gap-1 max-md:border-t-2 max-md:text-xs max-md:aria-[current]:bg-panel md:h-14 md:gap-2 md:border-b-2 md:px-2.5 md:pt-0.5 md:text-sm lg:px-4 lg:text-base"
        >
          <TabIcon name={icon} />
          {t(label)}
        </Link>
      ))}
    </nav>
  );
}

/** Comes back to this page afterwards. The account pages link to each other, and a reset link must not be copied on. */
export function SignInLink({ children }: { children: ReactNode }): ReactNode {
  const pathname = usePathname();
  if (ACCOUNT_PAGE.test(pathname)) return null;
  return (
    <Link href={accountPath("/sign-in", pathname)} className={`${buttonClass()} px-3! text-sm`}>
      {children}
    </Link>
  );
}

import Link from "next/link";
import { getTranslations } from "next-intl/server";
import type { ReactElement, ReactNode } from "react";
import { getSite } from "../_guests/site";
import type { Samples } from "../_rulebook/samples";
import { buttonClass } from "../_ui/button";
import { SmallTable } from "./small-table";

function signIn(text: ReactNode): ReactElement {
  return (
    <Link href="/sign-in" className="link whitespace-nowrap text-text">
      {text}
    </Link>
  );
}

export async function Hero({ samples }: { samples: Samples }): Promise<ReactElement> {
  const [t, { needsInvite }] = await Promise.all([getTranslations("welcome"), getSite()]);
  return (
    <div className="grid grid-cols-1 items-center gap-7 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none lg:gap-10">
      <div className="mx-auto grid max-w-xl grid-cols-1 gap-4 max-lg:text-center">
        <h1 className="text-balance break-keep font-bold font-display text-3xl leading-tight lg:text-5xl">
          {t("title")}
        </h1>
        <p className="text-pretty text-muted lg:text-lg">{t("text")}</p>
        {needsInvite && <p className="rounded-xl border bg-raised p-3 font-semibold text-pretty">{t("inviteOnly")}</p>}
        <div className="flex flex-wrap justify-center gap-2.5 lg:mt-2 lg:justify-start">
          {!needsInvite && (
            <Link href="/sign-up" className={`${buttonClass("primary")} min-h-12 lg:px-8`}>
              {t("start")}
            </Link>
          )}
          <Link href="/rules" className={`${buttonClass()} min-h-12`}>
            {t("rules")}
          </Link>
        </div>
        <p data-inline className="text-muted text-sm">
          {t.rich("member", { signIn })}
        </p>
      </div>
      <SmallTable samples={samples} />
    </div>
  );
}

"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { graphql } from "../_api/graphql";
import { useFetched } from "../_api/use-fetched";
import { store, useStored } from "../_notifications/stored";
import { Button } from "../_ui/button";
import { Icon } from "../_ui/icon";
import { useKeep } from "./use-keep";

const IsGuestQuery = graphql(`
  query IsGuest {
    me { id isGuest }
  }
`);

const QUIET_UNTIL = "guestReminderQuietUntil";
const QUIET_MS = 3 * 24 * 60 * 60 * 1000;

export function GuestReminder(): ReactNode {
  const t = useTranslations();
  const [{ data }] = useFetched({ query: IsGuestQuery });
  const isQuiet = Number(useStored(QUIET_UNTIL)) > Date.now();
  const { button, dialog } = useKeep();
  return (
    <>
      {data?.me?.isGuest && !isQuiet && (
        <div className="panel flex flex-wrap items-center gap-3 p-4 text-sm">
          <p className="flex grow basis-72 items-center gap-3 text-muted">
            <Icon name="key" className="size-7 text-brand" />
            {t("guest.keep.reminder")}
          </p>
          <div className="flex grow flex-wrap justify-end gap-2 max-sm:*:first:grow">
            {button}
            <Button variant="ghost" className="px-2!" onClick={() => store(QUIET_UNTIL, String(Date.now() + QUIET_MS))}>
              {t("notifications.guide.later")}
            </Button>
          </div>
        </div>
      )}
      {dialog}
    </>
  );
}

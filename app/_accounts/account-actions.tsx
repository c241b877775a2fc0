"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GuestWarning } from "../_guests/guest-warning";
import { DialogButton } from "../_ui/dialog-button";
import { type Failure, Form } from "../_ui/form";
import { reloadAt } from "./leaving";
import { endSession } from "./session";

/** A guest has no way back in, and so is asked first. */
export function SignOutButton({ guestName }: { guestName: string | undefined }): ReactNode {
  const t = useTranslations();
  const label = t("settings.signOut");

  async function signOut(): Promise<Failure | undefined> {
    return (await endSession()) ? reloadAt("/") : { message: t("errors.unreachable") };
  }

  if (guestName === undefined) return <Form submitLabel={label} variant="secondary" onSubmit={signOut} />;
  return (
    <DialogButton label={label} title={t("security.guest.question")}>
      {() => (
        <div className="grid grid-cols-1 gap-3">
          <GuestWarning name={guestName} />
          <Form submitLabel={t("security.guest.signOut")} variant="danger" onSubmit={signOut} />
        </div>
      )}
    </DialogButton>
  );
}

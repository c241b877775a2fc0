import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { NotificationRow } from "../_notifications/row";
import { isInvitation, useNotifications } from "../_notifications/use-notifications";
import { Section } from "../_ui/headings";

export function Invitations(): ReactNode {
  const t = useTranslations("home");
  const invitations = useNotifications()?.filter(isInvitation) ?? [];
  if (invitations.length === 0) return null;
  return (
    <Section title={t("invitations")}>
      <ul className="grid grid-cols-1 gap-3">
        {invitations.map((invitation) => (
          <NotificationRow key={invitation.id} notification={invitation} />
        ))}
      </ul>
    </Section>
  );
}

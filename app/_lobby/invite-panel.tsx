import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ShareLink } from "../_invite/share-link";
import { ConfirmButton } from "../_ui/confirm-button";
import { Section } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import { useHydrated } from "../_ui/use-hydrated";
import { isLocalAddress } from "./local-address";
import type { LobbyState } from "./use-lobby";

function LocalWarning(): ReactNode {
  const t = useTranslations("lobby.local");
  const code = (text: ReactNode): ReactNode => (
    <code className="rounded bg-page px-1 py-0.5 text-xs whitespace-nowrap text-text">{text}</code>
  );
  return (
    <div role="note" className="grid gap-2 rounded-xl border border-danger/40 bg-danger/5 p-3 text-sm leading-relaxed">
      <p className="font-semibold text-danger">
        <Icon name="hazard-sign" className="mr-1.5" />
        {t("title")}
      </p>
      <ul className="grid list-disc gap-1 pl-5 text-muted">
        <li>{t.rich("network", { code })}</li>
        <li>{t.rich("internet", { code })}</li>
      </ul>
    </div>
  );
}

export function InvitePanel({ lobby: { game, isHost, renew } }: { lobby: LobbyState }): ReactNode {
  const t = useTranslations("lobby");
  const link = useHydrated() && game.inviteCode ? (game.inviteUrl ?? `${location.origin}/join/${game.inviteCode}`) : "";
  const host = game.seats.find((seat) => seat.isHost)?.name ?? "";
  return (
    <Section title={t("invite.title")} className="panel relative p-4 sm:p-5">
      <ShareLink
        url={link}
        title={t("invite.shareTitle", { host })}
        text={t("invite.shareText")}
        label={t("invite.link")}
        hint={t("invite.hint")}
      />
      {link && isLocalAddress(link) && <LocalWarning />}
      {isHost && (
        <ConfirmButton
          variant="ghost"
          className="absolute top-1.5 right-1.5 px-3! text-sm sm:top-2.5 sm:right-2.5"
          label={t("renew.label")}
          title={t("renew.title")}
          description={t("renew.text")}
          confirmLabel={t("renew.label")}
          onConfirm={renew}
        />
      )}
    </Section>
  );
}

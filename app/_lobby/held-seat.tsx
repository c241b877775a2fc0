import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ConfirmButton } from "../_ui/confirm-button";
import { Icon } from "../_ui/icon";
import type { LobbyState } from "./use-lobby";

/** A seat of a rematch whose player has yet to answer. */
export function HeldSeat({ player, lobby }: { player: LobbyState["held"][number]; lobby: LobbyState }): ReactNode {
  const t = useTranslations("rematch.held");
  const { name, playerId } = player;
  return (
    <li className="flex h-14 items-center gap-3 rounded-xl border border-dashed border-edge/60 pr-1.5 pl-3">
      <Icon name="hourglass" className="mx-1.5 size-6 text-muted" />
      <p className="grid min-w-0 grid-cols-1">
        <bdi className="truncate text-left font-semibold">{name}</bdi>
        <span className="text-xs text-muted">{t("waiting")}</span>
      </p>
      {lobby.isHost && (
        <ConfirmButton
          variant="ghost"
          className="ml-auto shrink-0 px-3! text-sm"
          label={t("label")}
          aria-label={t("named", { name })}
          title={t("title", { name })}
          description={t("text")}
          confirmLabel={t("label")}
          onConfirm={() => lobby.release(playerId)}
        />
      )}
    </li>
  );
}

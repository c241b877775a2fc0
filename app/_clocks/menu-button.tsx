import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SPECTATOR_ICON } from "../_spectators/icon";
import { Icon } from "../_ui/icon";
import { CLOCK_ICONS } from "./icons";

/** Opens a table's menu. Its badge tells a player that others may be watching. */
export function MenuButton({ isWatched = false, onClick }: { isWatched?: boolean; onClick: () => void }): ReactNode {
  const t = useTranslations();
  return (
    <button
      type="button"
      aria-label={t("clocks.menu.title")}
      title={isWatched ? t("spectators.link.mark") : undefined}
      aria-haspopup="dialog"
      onClick={onClick}
      className="relative grid size-11 shrink-0 place-items-center rounded-full text-muted hover:bg-raised hover:text-text"
    >
      <Icon name={CLOCK_ICONS.menu} className="size-5" />
      {isWatched && (
        <span className="absolute top-0.5 right-0.5 grid size-5 place-items-center rounded-full bg-text text-page">
          <Icon name={SPECTATOR_ICON} className="size-3.5" />
        </span>
      )}
    </button>
  );
}

import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Art } from "../_ui/art";
import { Tokens } from "../_ui/tokens";
import { sceneOf } from "./scene";

interface GameLinkProps {
  game: { id: string; seats: { index: number; name: string; isYou: boolean; isBot: boolean }[] };
  /** Where the game stands. */
  status: ReactNode;
  detail: ReactNode;
  /** A call to act, which also turns the card gold. */
  action?: string;
  /** Where it leads, if not to the table. */
  path?: string;
}

/** One game in a list. */
export function GameLink({ game, status, detail, action, path }: GameLinkProps): ReactNode {
  const t = useTranslations();
  const others = game.seats.filter((seat) => !seat.isYou).map((seat) => seat.name);
  return (
    <li className="min-w-0">
      <Link
        href={path ?? `/games/${game.id}`}
        prefetch={false}
        className={`flex h-full overflow-hidden rounded-2xl border motion-safe:transition ${action ? "border-gold-ink/70 bg-gold-wash shadow-lg shadow-gold/15 hover:border-gold-ink hover:shadow-gold/30" : "panel hover:border-edge"}`}
      >
        <Art {...sceneOf(game.id)} className="w-20 sm:w-28" />
        <span className="grid min-w-0 grow grid-cols-1 content-between gap-1 p-3">
          <span className="font-semibold wrap-anywhere">
            {others.length > 0 ? t("game.with", { names: others.join(t("common.comma")) }) : t("game.alone")}
          </span>
          <span className="flex items-center justify-between gap-2 text-sm">
            <span className="line-clamp-2 wrap-anywhere">{status}</span>
            {action && (
              <span className="shrink-0 rounded-lg bg-gold px-3 py-1.5 font-semibold text-on-gold">{action}</span>
            )}
          </span>
          <span className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
            <Tokens seats={game.seats} />
            {detail}
          </span>
        </span>
      </Link>
    </li>
  );
}

export function GameList({ children }: { children: ReactNode }): ReactNode {
  return <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(24rem,100%),1fr))] gap-3">{children}</ul>;
}

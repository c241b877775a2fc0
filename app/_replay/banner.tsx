import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { buttonClass } from "../_ui/button";
import { Icon } from "../_ui/icon";
import { gamePath, type Knowledge, knowledgeIn } from "./address";
import type { ReplayedGame, Source } from "./documents";

interface BannerProps {
  source: Source;
  game: ReplayedGame;
  knowledge: Knowledge;
  onKnowledge: (knowledge: Knowledge) => void;
  /** The address asked for knowledge that the viewer may not have. */
  isRefused: boolean;
}

/** Says that this is the past and whose knowledge it shows, and leads back to the game. */
export function Banner({ source, game, knowledge, onKnowledge, isRefused }: BannerProps): ReactElement {
  const t = useTranslations("replay");
  const isLive = game.status === "PLAYING";
  return (
    <div className="replay-banner">
      <Icon name="backward-time" className="size-5 shrink-0 text-gold-ink" />
      {game.replay?.canChooseKnowledge ? (
        <select
          aria-label={t("knowledge.label")}
          className="replay-select"
          value={knowledge}
          onChange={({ target }) => onKnowledge(knowledgeIn(target.value))}
        >
          <option value="own">{t("knowledge.own")}</option>
          {game.seats
            .filter(({ isYou }) => !isYou)
            .map(({ index, name }) => (
              <option key={index} value={index}>
                {t("knowledge.seat", { name })}
              </option>
            ))}
          <option value="all">{t("knowledge.everything")}</option>
        </select>
      ) : (
        <p className="font-semibold">{t("id" in source ? "knowledge.past" : "knowledge.public")}</p>
      )}
      <Link href={gamePath(source)} className={`${buttonClass(isLive ? "primary" : "secondary")} px-3!`}>
        {t(isLive ? "back.live" : "back.ended")}
      </Link>
      {isRefused && <small className="w-full pb-1 text-muted text-xs">{t("knowledge.refused")}</small>}
    </div>
  );
}

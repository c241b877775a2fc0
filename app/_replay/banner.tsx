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

/** A finished game's players are led to its summary, whose every mark and roll leads here. */
function wayBack(source: Source, { status }: ReplayedGame): "live" | "summary" | "ended" {
  if (status === "PLAYING") return "live";
  return status === "FINISHED" && "id" in source ? "summary" : "ended";
}

/** Says that this is the past and whose knowledge it shows, and leads back to the game. */
export function Banner({ source, game, knowledge, onKnowledge, isRefused }: BannerProps): ReactElement {
  const t = useTranslations("replay");
  const back = wayBack(source, game);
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
      <Link
        href={back === "summary" ? `${gamePath(source)}/summary` : gamePath(source)}
        prefetch={false}
        className={`${buttonClass(back === "live" ? "primary" : "secondary")} px-3!`}
      >
        {t(`back.${back}`)}
      </Link>
      {isRefused && <small className="w-full pb-1 text-muted text-xs">{t("knowledge.refused")}</small>}
    </div>
  );
}

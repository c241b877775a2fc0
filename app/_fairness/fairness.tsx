"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { graphql } from "../_api/graphql";
import { useFetched } from "../_api/use-fetched";
import { Alert } from "../_ui/alert";
import { buttonClass } from "../_ui/button";
import { Icon } from "../_ui/icon";
import { CodeBox } from "./code-box";
import { notedHash, noteHash } from "./noted-hash";
import { verdictOn } from "./verdict";

const GameSeed = graphql(`
  query GameSeed($gameId: ID!) {
    game(id: $gameId) { id status seedHash seed }
  }
`);

/** The seed's hash, which a player knows as its fingerprint. Once the game is finished, also the means to check it. */
export function Fairness({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations("fairness");
  const [{ data }] = useFetched({ query: GameSeed, variables: { gameId } });
  const [noted, setNoted] = useState<string | null>();
  const game = data?.game;
  useEffect(() => {
    if (!game) return;
    noteHash(game);
    setNoted(notedHash(game.id));
  }, [game]);
  if (!game?.seedHash || noted === undefined) return null;

  const { id, status, seed, seedHash } = game;
  const verdict = verdictOn(seedHash, seed, noted);
  const file = `anima-table-game-${id.slice(0, 8)}.json`;
  return (
    <section aria-label={t("title")} className="grid grid-cols-1 gap-2 text-sm">
      <div>
        <p>
          <Icon name="rolling-dices" className="mr-1.5 text-brand" />
          <b className="font-semibold">{t("title")}</b>
        </p>
        <p className="mt-0.5 text-pretty text-muted">
          {t(seed ? "finished" : status === "CANCELLED" ? "cancelled" : "running")}
        </p>
      </div>
      <CodeBox label={t("hash")} value={seedHash} />
      {verdict === "differs" && <Alert>{t("verdict.differs")}</Alert>}
      {verdict === "differs" && noted && <CodeBox label={t("notedHash")} value={noted} />}
      {verdict && verdict !== "differs" && status !== "CANCELLED" && (
        <p className={verdict === "matches" ? "font-semibold text-good" : "text-muted"}>{t(`verdict.${verdict}`)}</p>
      )}
      {seed && (
        <>
          <a href={`/download/games/${id}`} download className={buttonClass()}>
            <Icon name="save-arrow" className="size-5" />
            {t("download")}
          </a>
          <details>
            <summary className="cursor-pointer py-3 font-semibold">{t("check.title")}</summary>
            <div className="grid grid-cols-1 gap-2">
              <p className="text-pretty text-muted">{t("check.text")}</p>
              <CodeBox
                label={t("check.command")}
                value={`npx anima-table verify ${file}${noted ? ` --hash ${noted}` : ""}`}
                rows={4}
              />
              <CodeBox label={t("seed")} value={seed} />
              <p className="text-pretty text-muted">{t("check.limit")}</p>
            </div>
          </details>
        </>
      )}
    </section>
  );
}

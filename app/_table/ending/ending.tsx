import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { buttonClass } from "../../_ui/button";
import { Icon } from "../../_ui/icon";
import { MissionTally } from "../board/party-facts";
import { SeatAvatar } from "../board/seat-avatar";
import { CardLink } from "../cards/rich-text";
import { Stat } from "../cards/symbols";
import { missionsOf } from "../choice/slots";
import { ICONS } from "../icons";
import { Foldable } from "../prompt/stage";
import { nameOf, useScene } from "../scene";
import type { Party } from "../types";

function Standing({ party, won }: { party: Party; won: boolean }): ReactElement {
  const t = useTranslations("table.party");
  const scene = useScene();
  const completed = party.missions.filter((mission) => mission.completed).map(({ card }) => card);
  return (
    <li
      className={`flex flex-wrap items-center gap-x-3 rounded-lg px-2 py-1.5 text-sm ${won ? "bg-good/15" : "bg-raised/60"}`}
    >
      <button
        type="button"
        className="-my-2.5 flex h-11 min-w-0 flex-1 items-center gap-2 font-semibold lg:w-40 lg:flex-none"
        onClick={() => scene.open({ seat: party.seat })}
      >
        <SeatAvatar seat={party.seat} />
        <span className="truncate">{nameOf(scene, party.seat)}</span>
        {won && <Icon name={ICONS.won} className="text-good" />}
      </button>
      <Stat stat="combat" value={party.combat.value} className="w-10" />
      <Stat stat="speed" value={party.speed.value} className="w-10" />
      <MissionTally party={party} />
      <p className="relative flex flex-wrap gap-x-3 text-[13px] max-lg:mt-1 max-lg:w-full lg:flex-1">
        {missionsOf(party).map((card) => (
          <span key={card} className={completed.includes(card) ? "text-good" : "text-muted"}>
            {completed.includes(card) && <Icon name={ICONS.done} label={t("completed")} className="mr-1 size-3" />}
            <CardLink card={card} />
          </span>
        ))}
      </p>
    </li>
  );
}

/** Takes the prompt's place once the game is over. A game that ended before its table did was cancelled. */
export function Ending({ winner, children }: { winner: number | null; children?: ReactNode }): ReactElement {
  const t = useTranslations("table");
  const scene = useScene();
  const { table, mine } = scene;
  const played = table.phase === "OVER";
  function verdict(): string {
    if (!played) return t("ending.cancelled");
    if (winner === null) return t("ending.everybodyLost");
    return winner === mine?.seat ? t("ending.youWin") : t("ending.wins", { name: nameOf(scene, winner) });
  }
  return (
    <section aria-label={t("ending.label")} className="prompt" data-ending={winner === null ? "lost" : "won"}>
      {children}
      {played && (
        <Foldable>
          <ol className="grid w-full grid-cols-1 gap-1 lg:w-3xl">
            {table.parties
              .toSorted((a, b) => Number(b.seat === winner) - Number(a.seat === winner))
              .map((party) => (
                <Standing key={party.seat} party={party} won={party.seat === winner} />
              ))}
          </ol>
        </Foldable>
      )}
      <div className="prompt-row">
        <div role="alert" className="flex min-w-0 flex-[1_1_18rem] items-center gap-3">
          {played && (
            <Icon
              name={winner === null ? ICONS.lost : ICONS.won}
              className={`size-12 ${winner === null ? "text-danger" : "text-good"}`}
            />
          )}
          <div className="min-w-0">
            <h2 className="wrap-anywhere font-bold font-display text-2xl leading-tight">{verdict()}</h2>
            {played && <p className="text-[13px] text-muted">{t("ending.summary", { round: table.round })}</p>}
          </div>
        </div>
        <div className="answers">
          <Link href="/history" className={buttonClass()}>
            {t("ending.history")}
          </Link>
          <Link href="/" className={buttonClass()}>
            {t("home")}
          </Link>
        </div>
      </div>
    </section>
  );
}

import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { Button, buttonClass } from "../../_ui/button";
import { useTelling } from "../narration/telling";
import { useLoaded } from "../narration/use-loaded";
import { cardOf, nameOf, useScene } from "../scene";
import { type How, howItEnded } from "./outcome";
import "./buttons.css";

const loadFinale = (): Promise<typeof import("./finale")> => import("./finale");

function Verdict({ winner, how }: { winner: number | null; how: How }): ReactElement {
  const t = useTranslations("table.ending");
  const scene = useScene();
  const { round, finalMission } = scene.table;
  function title(): string {
    if (winner === null) return t(how === "cancelled" ? "cancelled" : "everybodyLost");
    return winner === scene.mine?.seat ? t("youWin") : t("wins", { name: nameOf(scene, winner) });
  }
  return (
    <div role="alert" className="wrap-anywhere min-w-0 flex-[1_1_16rem] text-xl">
      <h2 className="font-bold font-display leading-tight">{title()}</h2>
      <p className="text-[13px] text-muted lg:text-sm">
        {t(`how.${how}`, { round, mission: finalMission === null ? "" : cardOf(scene, finalMission).name })}
      </p>
    </div>
  );
}

interface EndingProps {
  winner: number | null;
  /** More that can be done from here, shown first among the buttons. */
  actions?: ReactNode;
  /** Shown above the result while the scene is put away. */
  children?: ReactNode;
}

/** Takes the prompt's place once the game is over, and opens into a scene when the last dice have fallen. */
export function Ending({ winner, actions, children }: EndingProps): ReactElement {
  const t = useTranslations("table.ending");
  const { table, seats, mine } = useScene();
  const how = howItEnded(table, seats, winner);
  const { isPlaying } = useTelling();
  const finale = useLoaded(loadFinale, true);
  const [isPutAway, setPutAway] = useState(false);
  const scene = isPutAway || isPlaying ? null : finale;

  // A phone's tabs lie under the scene.
  useEffect(() => {
    function onClick({ target }: Event): void {
      if (target instanceof Element && target.closest("[data-tab]")) setPutAway(true);
    }
    if (scene) document.addEventListener("click", onClick);
    return () => document.removeEventListener("click", onClick);
  }, [scene]);

  return (
    <section
      aria-label={t("label")}
      className={scene ? "ending-scene" : "prompt"}
      data-ending={winner === null ? "lost" : "won"}
      data-how={how}
    >
      {scene ? <scene.Emblem winner={winner} /> : children}
      {isPlaying ? (
        <p className="py-2.5 text-muted">{t("deciding")}</p>
      ) : (
        <div className={scene ? "contents" : "prompt-row"}>
          <Verdict winner={winner} how={how} />
          {scene && <scene.Parties winner={winner} />}
          <div className={`ending-buttons ${scene ? "ending-actions" : "answers"}`}>
            {actions}
            {finale && <Button onClick={() => setPutAway(!isPutAway)}>{t(scene ? "putAway" : "bringBack")}</Button>}
            {mine && (
              <Link href="/history" className={buttonClass()}>
                {t("history")}
              </Link>
            )}
            {/* A phone has no room to repeat the header's way home. */}
            <Link href="/" className={`${buttonClass()} ${mine ? "max-lg:hidden" : ""}`}>
              {t("home")}
            </Link>
          </div>
        </div>
      )}
    </section>
  );
}

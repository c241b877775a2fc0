import { useTranslations } from "next-intl";
import type { CSSProperties, ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { Art } from "../cards/art";
import { cardOf, useScene } from "../scene";
import { Standings } from "./standings";
import "./emblem.css";
import "./ending.css";

const CONFETTI = Array.from(
  { length: 18 },
  (_, n): CSSProperties => ({
    left: `${3 + n * 5.5}%`,
    background: `var(--color-seat-${n % 5})`,
    animationDelay: `${((n * n * 7) % 19) * 60}ms`,
  }),
);

/** The final mission's art, in its light or in the dark, or a flag for a game that was called off. */
export function Emblem({ winner }: { winner: number | null }): ReactElement {
  const scene = useScene();
  const { finalMission, phase } = scene.table;
  const final = phase === "OVER" && finalMission !== null ? cardOf(scene, finalMission) : null;
  return (
    <div className="ending-emblem">
      {final ? (
        <button type="button" aria-label={final.name} onClick={() => scene.open({ card: final.id })}>
          <Art card={final} />
        </button>
      ) : (
        <Icon name="flying-flag" />
      )}
      {winner !== null &&
        winner === scene.mine?.seat &&
        CONFETTI.map((style) => <span key={style.left} className="ending-confetti" style={style} />)}
    </div>
  );
}

/** The winning party, and how everybody stood. */
export function Parties({ winner }: { winner: number | null }): ReactElement {
  const t = useTranslations("table.ending");
  const scene = useScene();
  const party = scene.table.parties.find(({ seat }) => seat === winner);
  return (
    <>
      {party && (
        <ul aria-label={t("party")} className="ending-party">
          {party.characters.map(({ card }) => (
            <li key={card}>
              <button type="button" onClick={() => scene.open({ card })}>
                <Art card={cardOf(scene, card)} />
                {cardOf(scene, card).name}
              </button>
            </li>
          ))}
        </ul>
      )}
      <Standings winner={winner} />
    </>
  );
}

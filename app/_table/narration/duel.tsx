import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Art } from "../cards/art";
import { Stat } from "../cards/symbols";
import { cardOf, nameOf, type Scene, useScene } from "../scene";
import type { Fight } from "../types";
import "./duel.css";
import "./pips.css";

export type Fighter = Fight["attacker"];

/** A die that tumbles as it appears. A null face is still to be rolled. */
export function Pips({ face }: { face: number | null }): ReactElement {
  const t = useTranslations("table.fight");
  const sides = face === null ? [] : [0, 1, 2, 3, 4, 5].map((turn) => ((face + turn - 1) % 6) + 1);
  return (
    <span key={face} role="img" aria-label={face === null ? t("notRolled") : t("die", { face })} className="pips">
      {sides.map((side) => (
        <span key={side} data-face={side} />
      ))}
    </span>
  );
}

export function fighterName(scene: Scene, { seat, card }: Pick<Fighter, "seat" | "card">): string {
  if (seat !== null) return nameOf(scene, seat);
  return card === null ? "" : cardOf(scene, card).name;
}

/** A party's portraits, or a card's art, and its name. */
export function Who({ seat, card }: Pick<Fighter, "seat" | "card">): ReactElement {
  const t = useTranslations("table.fight");
  const scene = useScene();
  const party = scene.table.parties.find((each) => each.seat === seat);
  const faces = party?.characters.map((character) => character.card) ?? (card === null ? [] : [card]);
  return (
    <p className="duel-who">
      <span className="duel-faces">
        {faces.map((id) => (
          <Art key={id} card={cardOf(scene, id)} />
        ))}
      </span>
      <span className="max-w-full truncate" style={party && { color: `var(--color-seat-ink-${seat})` }}>
        {party && party === scene.mine ? t("you") : fighterName(scene, { seat, card })}
      </span>
    </p>
  );
}

interface SumProps {
  stat: "combat" | "speed";
  value: number;
  die: number | null;
}

/** "11 + 5 = 16" */
export function Sum({ stat, value, die }: SumProps): ReactElement {
  return (
    <p className="duel-sum">
      <Stat stat={stat} value={value} />
      <span className="text-muted">+</span>
      <Pips face={die} />
      {die !== null && (
        <>
          <span className="text-muted">=</span>
          <b key={die} className="duel-total after-dice">
            {value + die}
          </b>
        </>
      )}
    </p>
  );
}

interface VerdictProps {
  headline: string;
  /** Set once the result stands: how it is for the viewer. */
  tone?: "good" | "bad" | "plain";
  isRolled: boolean;
  children?: ReactNode;
}

export function Verdict({ headline, tone, isRolled, children }: VerdictProps): ReactElement {
  return (
    <p className={isRolled ? "duel-verdict after-dice" : "duel-verdict"} data-tone={tone}>
      <strong>{headline}</strong> {children}
    </p>
  );
}

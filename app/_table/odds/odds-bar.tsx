import type { ReactElement } from "react";
import type { Odds } from "./documents";

const SHARES = ["win", "unknown", "draw", "lose"] as const;

/** The figures beside it say the same, so a screen reader skips it. */
export function OddsBar({ odds }: { odds: Odds }): ReactElement {
  return (
    <span className="odds-bar" aria-hidden>
      {SHARES.filter((share) => odds[share] > 0).map((share) => (
        <span key={share} data-share={share} style={{ flexGrow: odds[share] * 100 }} />
      ))}
    </span>
  );
}

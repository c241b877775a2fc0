import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import type { Beat } from "./beats";
import { Caption } from "./caption";
import { setNarrated } from "./setting";
import { OddsWere, StagedRoll } from "./staged-roll";
import { useSpotlight } from "./use-spotlight";
import { isRoll } from "./weights";
import "./theatre.css";

const UNDO_MS = 6_000;

function Shown({ beat }: { beat: Beat }): ReactElement {
  useSpotlight(beat.lead);
  // The announcer reads out the same lines.
  return (
    <div aria-hidden className="beat" data-beat={beat.lead.type}>
      {isRoll(beat.lead) ? <StagedRoll beat={beat} /> : <Caption beat={beat} />}
    </div>
  );
}

/** A button that goes away must not take the focus with it. */
function handBackFocus(bar: HTMLElement | null): () => void {
  return () => {
    if (!bar?.contains(document.activeElement)) return;
    document.querySelector<HTMLElement>("[data-prompt] h2")?.focus({ preventScroll: true });
  };
}

interface TheatreProps {
  queue: Beat[];
  onSkip: () => void;
  /** The beat on show waits while the keyboard is on its buttons. */
  onHold: (isHeld: boolean) => void;
}

/** Shows the first beat over the table. Only its buttons take a touch. */
export function Theatre({ queue: [beat, ...waiting], onSkip, onHold }: TheatreProps): ReactElement | null {
  const t = useTranslations("table.narration");
  const [canUndo, setCanUndo] = useState(false);
  useEffect(() => {
    if (!canUndo) return;
    const timer = setTimeout(setCanUndo, UNDO_MS, false);
    return () => clearTimeout(timer);
  }, [canUndo]);

  function toggle(): void {
    setNarrated(canUndo);
    setCanUndo(!canUndo);
    onSkip();
  }

  if (!beat && !canUndo) return null;
  return (
    <section aria-label={t("label")} className="narration" onFocus={() => onHold(true)} onBlur={() => onHold(false)}>
      <div ref={handBackFocus} className="narration-bar">
        <p className="min-w-0 flex-1 truncate">
          {!beat && t("off")}
          {beat && isRoll(beat.lead) && <OddsWere line={beat.lead} />}
          {beat && !isRoll(beat.lead) && <span aria-hidden>{"• ".repeat(waiting.length)}</span>}
        </p>
        <button type="button" onClick={toggle}>
          {t(canUndo ? "turnOn" : "turnOff")}
        </button>
        {beat && (
          <button type="button" aria-label={t("skipLabel")} className="font-semibold text-text" onClick={onSkip}>
            {t("skip")} <span aria-hidden>»</span>
          </button>
        )}
      </div>
      {beat && <Shown key={beat.lead.index} beat={beat} />}
    </section>
  );
}

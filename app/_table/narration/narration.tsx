import { type ReactElement, useEffect, useRef, useState } from "react";
import { useScene } from "../scene";
import type { Log } from "../types";
import { Announcer } from "./announcer";
import { besidesPanel } from "./beats";
import { decisionOf } from "./news";
import { lengthOf } from "./pace";
import { useShareTelling } from "./telling";
import { useBeats } from "./use-beats";
import { useLoaded } from "./use-loaded";

const loadTheatre = (): Promise<typeof import("./theatre")> => import("./theatre");

/** Time to read a consequence that joins a beat near its end. */
const GRACE_MS = 1_000;

/** Tells what has just happened, on screen and to a screen reader. */
export function Narration({ log: { entries }, promptId }: { log: Log; promptId: string | undefined }): ReactElement {
  const { table, mine } = useScene();
  const viewer = mine?.seat ?? null;
  const decision = decisionOf(table.fight, entries);
  const { news, queue, next, skip } = useBeats({ entries, viewer, promptId });
  const [beat] = queue;
  useShareTelling({ isPlaying: beat !== undefined, decision });
  const theatre = useLoaded(loadTheatre, beat !== undefined);

  const [isHeld, setHeld] = useState(false);
  if (isHeld && !beat) setHeld(false);

  // The clock runs even if the theatre never arrives, so that the ending is not kept waiting, and restarts if it does.
  const [shown, ms] = [`${beat?.lead.index} ${theatre !== null}`, beat && lengthOf(beat)];
  const began = useRef({ shown, at: 0 });
  useEffect(() => {
    if (began.current.shown !== shown) began.current = { shown, at: performance.now() };
    if (ms === undefined || isHeld) return;
    const timer = setTimeout(next, Math.max(began.current.at + ms - performance.now(), GRACE_MS));
    return () => clearTimeout(timer);
  }, [shown, ms, isHeld, next]);

  return (
    <>
      <Announcer news={news} viewer={viewer} isAsked={promptId !== undefined} />
      {theatre && <theatre.Theatre queue={besidesPanel(queue, decision)} onSkip={skip} onHold={setHeld} />}
    </>
  );
}

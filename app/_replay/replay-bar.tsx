import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { decisionOf } from "../_table/narration/news";
import { Button } from "../_ui/button";
import { Controls } from "./controls";
import { Dice, Happening } from "./happening";
import { Scrubber } from "./scrubber";
import { useKeys } from "./use-keys";
import type { Frame, Frames } from "./use-reel";
import { type Transport, usePlayback } from "./use-transport";

interface ReplayBarProps {
  transport: Transport;
  frames: Frames;
  frame: Frame;
  path: string;
}

/** Takes the prompt's place: what happened at this moment, and the ways to another. */
export function ReplayBar({ transport, frames, frame, path }: ReplayBarProps): ReactElement {
  const t = useTranslations("replay");
  const [line, ...notes] = frame.lines.filter(({ moment }) => moment === frame.moment);
  useKeys(transport);
  usePlayback(transport, frames.isLoading ? undefined : line);
  return (
    <section
      aria-label={t("controls")}
      className="prompt replay-bar"
      data-moment={frame.moment}
      data-loading={frames.isLoading || undefined}
      data-hurried={(transport.isPlaying && transport.speed > 1) || undefined}
    >
      {line && <Dice line={line} isDecided={decisionOf(frame.table.fight, frame.lines) !== null} />}
      {frames.problem ? (
        <div role="alert" className="replay-line justify-between font-semibold text-danger">
          {t("failed")}
          <Button onClick={frames.retry}>{t("retry")}</Button>
        </div>
      ) : (
        // Lines go by too fast to be read out while it plays.
        <div aria-live={transport.isPlaying ? "off" : "polite"} aria-atomic className="replay-line">
          {line && <Happening line={line} notes={notes} />}
        </div>
      )}
      <Scrubber transport={transport} />
      <Controls transport={transport} path={path} />
    </section>
  );
}

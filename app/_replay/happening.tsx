import type { ReactElement } from "react";
import { SeatAvatar } from "../_table/board/seat-avatar";
import { RichText } from "../_table/cards/rich-text";
import { OrderMark } from "../_table/log/log-list";
import { Pips } from "../_table/narration/duel";
import { Duel } from "../_table/narration/fight";
import { OddsWere, StagedRoll } from "../_table/narration/staged-roll";
import { useSpotlight } from "../_table/narration/use-spotlight";
import { isRoll } from "../_table/narration/weights";
import { Foldable } from "../_table/prompt/stage";
import { useScene } from "../_table/scene";
import type { LogEntry } from "../_table/types";
import "../_table/narration/theatre.css";

/** The dice of the moment's fight or check, or else a fight whose dice have not settled it yet. */
export function Dice({ line, isDecided }: { line: LogEntry; isDecided: boolean }): ReactElement | null {
  const { fight } = useScene().table;
  if (!isRoll(line))
    return fight && !isDecided ? (
      <Foldable>
        <Duel fight={fight} />
      </Foldable>
    ) : null;
  return (
    <Foldable>
      <div key={line.index} className="replay-roll">
        <StagedRoll beat={{ lead: line, cause: null, effects: [], weight: 0, until: line.index, ms: 0 }} />
        <p>
          <OddsWere line={line} />
        </p>
      </div>
    </Foldable>
  );
}

/** The moment's line, and any of the viewer's notes that came with it. */
export function Happening({ line, notes }: { line: LogEntry; notes: LogEntry[] }): ReactElement {
  useSpotlight(line);
  return (
    <>
      {line.seat !== null && <SeatAvatar seat={line.seat} />}
      <div data-inline className="min-w-0 flex-1">
        <p>
          <RichText parts={line.parts} />
        </p>
        {notes.map(({ index, parts }) => (
          <p key={index} className="text-brand text-xs">
            <OrderMark />
            <RichText parts={parts} />
          </p>
        ))}
      </div>
      {line.die !== null && (
        <span key={line.index} className="flex text-lg">
          <Pips face={line.die} />
        </span>
      )}
    </>
  );
}

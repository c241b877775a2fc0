import type { LogEntry } from "../types";
import { concerns, heaviest, isRoll, VITAL, weightOf } from "./weights";

/** One thing shown: a line of the log, with what led to it and what came of it. */
export interface Beat {
  lead: LogEntry;
  /** For a fight or a check: what called for it. */
  cause: LogEntry | null;
  effects: LogEntry[];
  weight: number;
  /** The index of the last line that it covers. */
  until: number;
  /** How long it is shown. 0 until it has been paced. */
  ms: number;
}

const MOST_EFFECTS = 3;
const CAUSES = ["attacked", "met", "foeAppeared", "attempted", "trapSprung", "played", "specialTaken"];
const EFFECTS =
  `boosted foeChanged cancelled characterFate rescued drew discarded stole joined scouted expelled lostTurn
  escaped encounterIgnored attemptFailed stepPassed progressLost characterJoined foeAppeared`.split(/\s+/);
/** Nobody needs telling what they have just chosen. */
const CHOICES = ["moved", "stayed", "rested", "played", "trapLaid", "attacked", "offered", "declined", "areaPicked"];

function follows(beat: Beat, line: LogEntry): boolean {
  return concerns(beat.lead, line.seat) || beat.lead.type === "played";
}

/** Adds newly arrived lines to the beats still to be shown. A consequence may join a beat from an earlier update. */
export function withLines(queue: Beat[], lines: LogEntry[], viewer: number | null): Beat[] {
  const beats = queue.map((beat) => ({ ...beat }));
  const isByHand = !lines.some(({ isOrder }) => isOrder);
  for (const line of lines) {
    const last = beats.at(-1);
    const open = last?.until === line.index - 1 ? last : undefined;
    const weight = weightOf(line, viewer);
    if (weight === 0) {
      if (open && line.type !== "phaseBegan") open.until = line.index;
    } else if (open && EFFECTS.includes(line.type) && follows(open, line)) {
      open.effects = heaviest([...open.effects, line], viewer, MOST_EFFECTS);
      open.weight = Math.max(open.weight, weight);
      open.until = line.index;
    } else if (!(isByHand && line.seat === viewer && CHOICES.includes(line.type))) {
      const isCause = open && isRoll(line) && CAUSES.includes(open.lead.type) && follows(open, line);
      // A fight is never caused by a card played in it, and a death is not to be swallowed.
      const cause = isCause && !(line.fight && open.lead.type === "played") && open.weight < VITAL ? open : null;
      if (cause) beats.pop();
      beats.push({ lead: line, cause: cause?.lead ?? null, effects: [], weight, until: line.index, ms: 0 });
    }
  }
  if (lines.at(-1)?.type !== "gameEnded") return beats;
  const deciding = beats.findLast(({ lead }) => isRoll(lead));
  if (deciding) deciding.weight = VITAL;
  return beats.filter(({ weight }) => weight >= VITAL);
}

/** While a decided fight is still on the table, the prompt's panel stages it, and only its consequences are left. */
export function besidesPanel(queue: Beat[], decision: LogEntry | null): Beat[] {
  const [beat, ...waiting] = queue;
  if (!beat || beat.lead.index !== decision?.index) return queue;
  const [lead, ...effects] = beat.effects;
  return lead ? [{ ...beat, lead, effects, cause: null }, ...waiting] : [];
}

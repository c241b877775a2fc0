import type { Beat } from "./beats";
import { isRoll, VITAL } from "./weights";

/** The most that waits behind the beat on show, unless the viewer's own fights and deaths alone take longer. */
export const BUDGET_MS = 5_000;
/** Added to a beat for each consequence that there is to read. */
const EFFECT_MS = 350;
const FEW_VITAL = 2;

function msOf({ lead, weight }: Beat, isHurried: boolean): number {
  if (isRoll(lead)) return weight >= VITAL && !isHurried ? 3_000 : 2_200;
  if (weight >= VITAL) return isHurried ? 1_600 : 2_400;
  return isHurried ? 1_000 : 1_600;
}

export function lengthOf({ ms, effects }: Beat): number {
  return ms + effects.length * EFFECT_MS;
}

/**
 * Cuts a queue down to a few seconds: first by hurrying, then by dropping the lightest beats. The beat on show stays.
 * When `isStill`, only what is vital is shown, since captions that come and go are motion too.
 */
export function paced(queue: Beat[], isStill: boolean): Beat[] {
  const showing = queue.slice(0, queue[0]?.ms ? 1 : 0);
  const waiting = queue.slice(showing.length).filter(({ weight }) => !isStill || weight >= VITAL);
  const easy = waiting.map((beat) => ({ ...beat, ms: msOf(beat, false) }));
  if (easy.reduce((sum, beat) => sum + lengthOf(beat), 0) <= BUDGET_MS) return [...showing, ...easy];

  const manyVital = waiting.filter(({ weight }) => weight >= VITAL).length > FEW_VITAL;
  const hurried = waiting.map((beat) => ({ ...beat, ms: msOf(beat, manyVital || beat.weight < VITAL) }));
  let left = BUDGET_MS;
  const kept = hurried
    .toSorted((a, b) => b.weight - a.weight || b.until - a.until)
    .filter((beat) => {
      const fits = beat.weight >= VITAL || lengthOf(beat) <= left;
      if (fits) left -= lengthOf(beat);
      return fits;
    });
  return [...showing, ...hurried.filter((beat) => kept.includes(beat))];
}

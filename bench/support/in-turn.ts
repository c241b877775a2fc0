import { median } from "../../tools/simulate/statistics";

/**
 * The median time of each side, in milliseconds. `prepare` runs off the clock, and gives each side's work for one
 * sample. The sides take turns, and turns at going first, so that a busy machine slows all alike.
 */
export async function timeInTurn(
  { warmUps, samples }: { warmUps: number; samples: number },
  prepare: (sample: number) => Promise<(() => Promise<unknown>)[]>,
): Promise<number[]> {
  const times: number[][] = [];
  for (let sample = 0; sample < warmUps + samples; sample++) {
    const sides = [...(await prepare(sample)).entries()];
    for (const [side, work] of sample % 2 === 0 ? sides : sides.toReversed()) {
      const start = performance.now();
      await work();
      times[side] = [...(times[side] ?? []), performance.now() - start];
    }
  }
  return times.map((own) => median(own.slice(warmUps)));
}

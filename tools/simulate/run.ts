import { Presets, SingleBar } from "cli-progress";
import { Piscina } from "piscina";
import type { CardSet } from "../../rules";
import type { Result, Series } from "../../rules/simulation";
import type { Batch } from "./worker";

/** Enough to make a message to a thread cheap, and few enough for the bar to keep moving. */
const BATCH_SIZE = 10;

function batchesOf(series: Series, games: number): Batch[] {
  const size = series.bots.includes("hard") ? 1 : BATCH_SIZE;
  return Array.from({ length: Math.ceil(games / size) }, (_, batch) => ({
    series,
    numbers: Array.from({ length: Math.min(size, games - batch * size) }, (_, at) => batch * size + at),
  }));
}

/** Plays `games` of each series on worker threads. The results are in order, however the threads share the work. */
export async function runGames<Each = Result>(
  set: CardSet,
  series: Series[],
  games: number,
  jobs: number,
): Promise<Each[]> {
  const batches = series.flatMap((each) => batchesOf(each, games));
  const threads = Math.min(jobs, batches.length);
  const pool = new Piscina<Batch, Each[]>({
    // Bundled beside this file.
    filename: new URL("worker.js", import.meta.url).href,
    workerData: set.data,
    minThreads: threads,
    maxThreads: threads,
  });
  // The bar draws on stderr, and only when that is a terminal.
  const format = "{bar} {value}/{total} games, about {eta_formatted} left";
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, etaBuffer: 100 }, Presets.shades_classic);
  bar.start(games * series.length, 0);
  try {
    const played = batches.map(async (batch) => {
      const results = await pool.run(batch);
      bar.increment(results.length);
      return results;
    });
    return (await Promise.all(played)).flat();
  } finally {
    bar.stop();
    await pool.destroy();
  }
}

import { workerData } from "piscina";
import { CardSet } from "../../rules";
import type { Batch } from "../../tools/simulate/worker";
import { playTrial, type Trial } from "./trial";

const set = new CardSet(workerData);

export default function playTrials({ series, numbers }: Batch): Trial[] {
  return numbers.map((number) => {
    try {
      return playTrial(set, series, number);
    } catch (cause) {
      throw new Error(`Game ${number + 1} failed, with seed ${series.seed}`, { cause });
    }
  });
}

import { workerData } from "piscina";
import { CardSet } from "../../rules";
import { type Result, type Series, simulateGame } from "../../rules/simulation";

export interface Batch {
  series: Series;
  numbers: number[];
}

const set = new CardSet(workerData);

export default function playBatch({ series, numbers }: Batch): Result[] {
  return numbers.map((number) => {
    try {
      return simulateGame(set, series, number);
    } catch (cause) {
      throw new Error(`Game ${number + 1} of ${series.bots.length} players failed, with seed ${series.seed}`, {
        cause,
      });
    }
  });
}

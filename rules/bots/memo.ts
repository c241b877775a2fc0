import type { Side } from "./situation";

/** Results that are worked out once per side and key. A side is read afresh for each decision, so none goes stale. */
export class Memo<T extends object | number> {
  readonly #bySide = new WeakMap<Side, Map<string | number, T>>();

  get(side: Side, key: string | number, work: () => T): T {
    let results = this.#bySide.get(side);
    if (!results) {
      results = new Map();
      this.#bySide.set(side, results);
    }
    let result = results.get(key);
    if (result === undefined) {
      result = work();
      results.set(key, result);
    }
    return result;
  }
}

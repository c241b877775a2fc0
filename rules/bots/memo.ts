import type { Side } from "./situation";

/** Results that are worked out once per side and key. A side is read afresh for each decision, so none goes stale. */
export class Memo<T extends object | number> {
  readonly #bySide = new WeakMap<Side, Map<string, T>>();

  get(side: Side, key: string, work: () => T): T {
    const results = this.#bySide.get(side) ?? new Map<string, T>();
    const result = results.get(key) ?? work();
    this.#bySide.set(side, results.set(key, result));
    return result;
  }
}

/** The normal quantile that leaves half of 1% in each tail. */
const Z_99 = 2.5758293035489;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Of no values it is NaN, as are the other figures here. JSON prints that as null. */
export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function share<Item>(items: readonly Item[], counts: (item: Item) => boolean): number {
  return items.filter(counts).length / items.length;
}

/** By nearest rank: the least value that `percent` of the values do not exceed. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  const middle = (values.length - 1) / 2;
  return mean(values.toSorted((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1));
}

/** Wilson's 99% interval for a share, which holds up for few trials and for shares near 0 or 1. */
export function interval99(hits: number, trials: number): [low: number, high: number] {
  const centre = hits + Z_99 ** 2 / 2;
  const spread = Z_99 * Math.sqrt((hits * (trials - hits)) / trials + Z_99 ** 2 / 4);
  const scale = trials + Z_99 ** 2;
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}

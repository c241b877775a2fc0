/** The list less one copy of `item`. */
export function without<Item>(list: readonly Item[], item: Item): Item[] {
  const at = list.indexOf(item);
  if (at < 0) throw new Error(`${String(item)} is not where it should be`);
  return list.toSpliced(at, 1);
}

export function distinct<Item>(list: readonly Item[]): Item[] {
  return list.filter((item, at) => list.indexOf(item) === at);
}

/** For a place that the rules guarantee is filled. */
export function itemAt<Item>(list: readonly Item[], at: number): Item {
  const item = list[at];
  if (item === undefined) throw new Error(`Nothing is at ${at} in a list of ${list.length}`);
  return item;
}

/** Fisher–Yates. `below` gives a whole number from 0 to one under its bound. */
export function shuffled<Item>(list: readonly Item[], below: (bound: number) => number): Item[] {
  const items = [...list];
  for (let at = items.length - 1; at > 0; at--) {
    const other = below(at + 1);
    [items[at], items[other]] = [itemAt(items, other), itemAt(items, at)];
  }
  return items;
}

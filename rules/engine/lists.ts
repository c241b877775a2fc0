function placeOf<Item>(list: readonly Item[], item: Item): number {
  const at = list.indexOf(item);
  if (at < 0) throw new Error("An item is not where it should be");
  return at;
}

/** The list less one copy of `item`. */
export function without<Item>(list: readonly Item[], item: Item): Item[] {
  return list.toSpliced(placeOf(list, item), 1);
}

/** As `without`, in place. */
export function takeOut<Item>(list: Item[], item: Item): void {
  list.splice(placeOf(list, item), 1);
}

export function distinct<Item>(list: readonly Item[]): Item[] {
  const items: Item[] = [];
  for (const item of list) if (!items.includes(item)) items.push(item);
  return items;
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
    const item = itemAt(items, at);
    items[at] = itemAt(items, other);
    items[other] = item;
  }
  return items;
}

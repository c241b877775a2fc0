type Path = readonly (string | number)[];

/** A value put at a path, or items taken out of and put into the list at a path. */
type Edit = readonly [path: Path, value: unknown] | readonly [path: Path, start: number, taken: number, put: unknown[]];

/**
 * The changes between two JSON values. Decks lose cards from the front, where JSON Patch libraries rewrite every item,
 * so a list that changes length is stored as one splice.
 */
export type Patch = readonly Edit[];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function same(before: unknown, after: unknown): boolean {
  return before === after || diff(before, after).length === 0;
}

function splice(before: unknown[], after: unknown[], path: Path): Edit {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && same(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  let head = 0;
  while (head < shorter - tail && same(before[head], after[head])) head++;
  return [path, head, before.length - head - tail, after.slice(head, after.length - tail)];
}

/** Objects at the same path must have the same keys, as the table's do. */
export function diff(before: unknown, after: unknown, path: Path = [], edits: Edit[] = []): Patch {
  if (before === after) return edits;
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length !== after.length) edits.push(splice(before, after, path));
    else
      for (const [at, item] of after.entries()) if (item !== before[at]) diff(before[at], item, [...path, at], edits);
  } else if (isRecord(before) && isRecord(after)) {
    for (const key in after) if (after[key] !== before[key]) diff(before[key], after[key], [...path, key], edits);
  } else {
    edits.push([path, after]);
  }
  return edits;
}

function edited(value: unknown, edit: Edit, depth: number): unknown {
  const key = edit[0][depth];
  if (key === undefined) {
    if (edit.length === 2) return edit[1];
    if (Array.isArray(value)) return value.toSpliced(edit[1], edit[2], ...edit[3]);
  } else if (typeof key === "number") {
    if (Array.isArray(value)) return value.with(key, edited(value[key], edit, depth + 1));
  } else if (isRecord(value)) {
    return { ...value, [key]: edited(value[key], edit, depth + 1) };
  }
  throw new Error(`A patch does not fit at ${edit[0].join(".")}`);
}

/** `value` is left as it was. */
export function applyPatch<Value>(value: Value, patch: Patch): Value {
  return patch.reduce<unknown>((current, edit) => edited(current, edit, 0), value) as Value;
}

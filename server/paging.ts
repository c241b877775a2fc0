import { Refusal } from "./refusal";

export interface PageArguments {
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}

export interface PageInfo {
  hasNextPage: boolean;
  hasPreviousPage: boolean;
  startCursor: string | null;
  endCursor: string | null;
}

export interface Page<T> {
  nodes: T[];
  pageInfo: PageInfo;
}

/** A page larger than the limit is cut down to it, and its `pageInfo` says that there is more. */
export function pageSize(page: PageArguments, field: "first" | "last", limit: { usual: number; most: number }): number {
  const size = page[field] ?? limit.usual;
  if (size < 0) throw new Refusal("badPageSize", field);
  return Math.min(size, limit.most);
}

/** The groups that `shape` finds in a cursor, or null if none was given. */
export function readCursor(page: PageArguments, field: "after" | "before", shape: RegExp): string[] | null {
  const cursor = page[field];
  if (cursor === null || cursor === undefined) return null;
  const place = Buffer.from(cursor, "base64url").toString();
  const found = toCursor(place) === cursor && shape.exec(place);
  if (!found) throw new Refusal("badCursor", field);
  return found.slice(1);
}

export function toPage<T>(
  nodes: T[],
  placeOf: (node: T) => string,
  more: Pick<PageInfo, "hasNextPage" | "hasPreviousPage">,
): Page<T> {
  const cursorOf = (node: T | undefined): string | null => (node === undefined ? null : toCursor(placeOf(node)));
  return { nodes, pageInfo: { startCursor: cursorOf(nodes[0]), endCursor: cursorOf(nodes.at(-1)), ...more } };
}

function toCursor(place: string): string {
  return Buffer.from(place).toString("base64url");
}

import type { DocumentNode, GraphQLError } from "graphql";
import { LRUCache } from "lru-cache";
import { readDocument } from "./armor";

/** Several times what the web app has. A parsed document takes some sixty bytes for each character. */
const valid = new LRUCache<string, DocumentNode>({
  max: 500,
  maxSize: 300_000,
  maxEntrySize: 20_000,
  sizeCalculation: (_document, source) => source.length,
});

/** Parses and validates a text only once. All who send it share the document, which holds nothing about them. */
export function documentOf(source: string): DocumentNode | GraphQLError[] {
  const known = valid.get(source);
  if (known) return known;
  const read = readDocument(source);
  if (!Array.isArray(read)) valid.set(source, read);
  return read;
}

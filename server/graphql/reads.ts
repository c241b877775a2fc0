import type { GraphQLResolveInfo } from "graphql";
import { READS_PER_REQUEST } from "../limits";
import { Refusal } from "../refusal";

const reads = { replay: new WeakMap<object, number>(), whole: new WeakMap<object, number>() };

/**
 * For a field that reads part of a replay, or the whole of a record or a history. A document's cost misses sizes that
 * are variables, and a list of games multiplies whatever is asked of each.
 */
export function countRead(kind: keyof typeof reads, { variableValues }: GraphQLResolveInfo): void {
  // Each execution has its own object of variables, while a subscription's pushes all share one context.
  const count = (reads[kind].get(variableValues) ?? 0) + 1;
  if (count > READS_PER_REQUEST) throw new Refusal("tooManyReads");
  reads[kind].set(variableValues, count);
}

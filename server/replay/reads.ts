import { Refusal } from "../refusal";
import { READS_PER_REQUEST } from "./limits";

const reads = new WeakMap<object, number>();

/** A document's cost misses sizes that are variables, and a list of games multiplies whatever is asked of each. */
export function countRead(request: object): void {
  const count = (reads.get(request) ?? 0) + 1;
  if (count > READS_PER_REQUEST) throw new Refusal("tooMuchReplay");
  reads.set(request, count);
}

import { expect } from "vitest";
import { eventually } from "../../testing/visitor";
import type { Node } from "./node";

/** Waits until the nodes have done all the work that is due by a clock so far ahead. */
export function workDone(node: Node, aheadMs = 0): Promise<void> {
  const due = `select kind from due_work where parked_at is null and due_at <= now() + '${aheadMs} ms'`;
  return eventually(async () => expect(await node.sql(due)).toEqual([]));
}

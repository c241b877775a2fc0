import { setImmediate as nextTurn } from "node:timers/promises";
import { endsWithin } from "../../db/within";
import { DRAIN_MS } from "../http/listener";

/** The queries and mutations that are running on sockets. A socket that closed under one would lose its answer. */
export class Drain {
  isClosing = false;
  readonly #running = new Set<Promise<unknown>>();

  async track<T>(operation: Promise<T>): Promise<T> {
    this.#running.add(operation);
    return operation.finally(() => this.#running.delete(operation));
  }

  /** Resolves when they have been answered, or have had their time. */
  async close(): Promise<void> {
    this.isClosing = true;
    await endsWithin(DRAIN_MS, Promise.allSettled(this.#running));
    // graphql-ws has yet to send the last results.
    await nextTurn();
  }
}

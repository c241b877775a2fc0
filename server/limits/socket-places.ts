import type { WebSocket } from "ws";
import { TooSoon } from "../refusal";
import { CROWDED_WAIT_MS } from ".";
import type { Gate, Release } from "./gate";

/** Not 4429, after which clients of graphql-ws give up for good. */
export const TOO_MANY_SOCKETS = 4420;
const REQUESTS_WAIT_MS = 1000;

/** What one socket holds of its owner's limits. */
export class SocketPlaces {
  readonly #streams = new Set<AsyncIterator<unknown>>();
  #who: string;
  #release: Release;

  /** `opening` is its place among the sockets that have yet to say whose they are. */
  constructor(
    private readonly gate: Gate,
    private readonly socket: WebSocket,
    readonly address: string,
    opening: Release,
  ) {
    this.#who = address;
    this.#release = opening;
    socket.once("close", () => {
      this.#release();
      // graphql-ws loses track of a subscription whose id is used again while it starts.
      for (const stream of this.#streams) void stream.return?.();
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Counts the socket as its owner's, or closes it. */
  admit(userId: string | null): void {
    if (!this.isOpen) return;
    this.#who = userId ?? this.address;
    const release = this.gate.hold(userId ? "sockets" : "signedOutSockets", this.#who);
    if (release) {
      this.#release();
      this.#release = release;
    } else {
      this.socket.close(TOO_MANY_SOCKETS, "Too many sockets");
    }
  }

  /** Takes a place for an operation, or refuses. */
  begin(isSubscription: boolean): Release {
    const release = this.gate.hold(isSubscription ? "subscriptions" : "requests", this.#who);
    if (release) return release;
    throw isSubscription
      ? new TooSoon("tooManySubscriptions", CROWDED_WAIT_MS)
      : new TooSoon("tooManyRequests", REQUESTS_WAIT_MS);
  }

  /** The same stream, which gives its place back however it ends. */
  keep<T>(source: AsyncIterator<T>, release: Release): AsyncIterableIterator<T> {
    const end = async (): Promise<IteratorResult<T>> => {
      release();
      if (this.#streams.delete(stream)) await source.return?.();
      return { done: true, value: undefined };
    };
    const stream: AsyncIterableIterator<T> = {
      next: () =>
        source.next().then(
          (step) => (step.done ? end() : step),
          (error) => end().then(() => Promise.reject(error)),
        ),
      return: end,
      [Symbol.asyncIterator]: () => stream,
    };
    this.#streams.add(stream);
    if (!this.isOpen) void end();
    return stream;
  }
}

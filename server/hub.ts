import { EventEmitter } from "node:events";
import { type Db, notify } from "../db";
import { type Moved, Moves } from "./games/moved";

/** What may have changed. A topic carries no data: whoever hears it reads the database again. */
export const topics = {
  view: (gameId: string, userId: string): string => `view:${gameId}:${userId}`,
  inbox: (userId: string): string => `inbox:${userId}`,
  channels: (userId: string): string => `channels:${userId}`,
  signIn: (signInId: string): string => `signIn:${signInId}`,
  work: "work",
};

// A NOTIFY payload holds under 8,000 bytes.
const TOPICS_PER_PAYLOAD = 90;

/** Reaches the hub of every node, once the transaction has committed. */
export async function publish(tx: Db, changed: readonly string[]): Promise<void> {
  for (let start = 0; start < changed.length; start += TOPICS_PER_PAYLOAD) {
    await notify(tx, changed.slice(start, start + TOPICS_PER_PAYLOAD).join(" "));
  }
}

/** One hearing of some topics, shared by all who listen to them on this node. */
export class Notice {
  readonly #reads = new Map<string, Promise<unknown>>();

  /** `moved` is the move that it tells of, if this node made it. */
  constructor(readonly moved?: Moved) {}

  /** Reads once for all who ask by the same key. Only for what does not depend on who asks. */
  once<T>(key: string, read: () => Promise<T>): Promise<T> {
    if (!this.#reads.has(key)) this.#reads.set(key, read());
    return this.#reads.get(key) as Promise<T>;
  }
}

/** Hands the topics that this node hears to its listeners. */
export class Hub {
  readonly moves = new Moves();
  private readonly emitter = new EventEmitter().setMaxListeners(0);

  /** Returns the function that stops listening. */
  on(topic: string, listener: (notice: Notice) => void): () => void {
    this.emitter.on(topic, listener);
    return () => this.emitter.off(topic, listener);
  }

  /** The worker listens too, and so does each socket for its sign-in's end. */
  get subscriptions(): number {
    return this.emitter
      .eventNames()
      .filter((topic) => topic !== topics.work && !String(topic).startsWith(topics.signIn("")))
      .reduce((sum, topic) => sum + this.emitter.listenerCount(topic), 0);
  }

  hear(payload: string): void {
    const heard = payload.split(" ");
    // A move names the inboxes that it changes. Any other change to a view may put news of that game out of date.
    const inboxes = payload.startsWith("moved:")
      ? []
      : heard.flatMap((topic) => /^view:.+:(.+)$/.exec(topic)?.slice(1).map(topics.inbox) ?? []);
    const notice = new Notice(this.moves.take(payload));
    for (const topic of new Set([...heard, ...inboxes])) this.emitter.emit(topic, notice);
  }

  resync(): void {
    for (const topic of this.emitter.eventNames()) this.emitter.emit(topic, new Notice());
  }
}

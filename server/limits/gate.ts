import { LRUCache } from "lru-cache";
import type { Config } from "../config";
import type { Logger } from "../logger";
import { TooSoon } from "../refusal";
import { AT_ONCE, MUTATIONS } from ".";
import { type AddressOf, readAddresses } from "./address";

/** Gives back a place. Calling it again does nothing. */
export type Release = () => void;

const SENDERS_REMEMBERED = 50_000;

/** The limits that a node keeps in its memory, so that they cost no round trip. `who` is an account or an address. */
export class Gate {
  readonly addressOf: AddressOf;
  readonly #config: Config;
  readonly #held = new Map<string, number>();
  readonly #mutations = new LRUCache<string, { count: number }>({ max: SENDERS_REMEMBERED, ttl: MUTATIONS.perMs });

  constructor(config: Config, logger: Logger) {
    this.#config = config;
    this.addressOf = readAddresses(config.trustProxy, logger);
  }

  /** Takes one of their places, or gives null if none is left. */
  hold(what: keyof typeof AT_ONCE, who: string): Release | null {
    if (this.#config.rateLimits === "off") return () => {};
    const key = `${what} ${who}`;
    if ((this.#held.get(key) ?? 0) >= AT_ONCE[what]) return null;
    this.#add(key, 1);
    let isHeld = true;
    return () => {
      if (isHeld) this.#add(key, -1);
      isHeld = false;
    };
  }

  /** The count starts again a minute after its first. */
  countMutation(who: string): void {
    if (this.#config.rateLimits === "off") return;
    const sent = this.#mutations.get(who);
    if (!sent) this.#mutations.set(who, { count: 1 });
    else if (sent.count < MUTATIONS.most) sent.count++;
    else throw new TooSoon("tooManyMutations", this.#mutations.getRemainingTTL(who));
  }

  #add(key: string, change: number): void {
    const count = (this.#held.get(key) ?? 0) + change;
    if (count > 0) this.#held.set(key, count);
    else this.#held.delete(key);
  }
}

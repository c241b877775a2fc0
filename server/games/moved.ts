import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { records } from "../../db/schema";
import type { Game } from "./game";

/** A game just as a move left it, secrets and all, and the row that the move added to its record. */
export interface Moved {
  game: Game;
  record: typeof records.$inferSelect | null;
}

/** A move that is crowded out, or whose notice is lost, is read from the database like any other change. */
const MOST_UNHEARD = 500;

/**
 * Spares the node that makes a move from reading it back. The move waits here under a token that leads its notice,
 * and hearing that notice proves that it was committed.
 */
export class Moves {
  readonly #unheard = new LRUCache<string, Moved>({ max: MOST_UNHEARD });

  /** Returns the token. */
  expect(moved: Moved): string {
    const token = `moved:${randomUUID()}`;
    this.#unheard.set(token, moved);
    return token;
  }

  /** The move that a notice tells of, if this node made it. */
  take(payload: string): Moved | undefined {
    const [token = ""] = payload.split(" ", 1);
    const moved = this.#unheard.get(token);
    this.#unheard.delete(token);
    return moved;
  }
}

import type { Measured } from "../support/process";

export const SEATS = 4;

/** Four connected players at one game after another. */
export interface Table {
  /** Waits until a seat has been shown that it may move, starting another game if this one is over. */
  ready(): Promise<void>;
  /** Resolves once the move is acknowledged, and its mover has seen what came of it. Gives the mover's seat. */
  move(): Promise<number>;
  /** By seat, when each push since the last move was sent arrived, on the clock of `performance.now()`. */
  arrivals: number[][];
  gamesEnded: number;
}

/** One of the two that are compared, ready to play. */
export interface Contender {
  server: Measured;
  tables: Table[];
  /** By all the players together, so far. */
  bytesReceived(): number;
  movesStored(): Promise<number>;
}

const PATIENCE_MS = 30_000;

/** Lets a table wait for what its sockets bring. After an error, or a long silence, every wait fails. */
export class Waiter {
  #failure: Error | undefined;
  #wake = (): void => {};

  readonly fail = (error: Error): void => {
    this.#failure ??= error;
    this.#wake();
  };

  wake(): void {
    this.#wake();
  }

  async until<Found>(what: string, find: () => Found | undefined | false): Promise<Found> {
    const timer = setTimeout(() => this.fail(new Error(`A table waited in vain for ${what}.`)), PATIENCE_MS);
    try {
      for (;;) {
        if (this.#failure) throw this.#failure;
        const found = find();
        if (found) return found;
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }
}

import type { Game, Seat } from "../games/game";
import type { Viewing } from "../games/view";
import { exportGame } from "./export-game";

/** What lets a player check a game: the seed's hash from the deal on, and all the rest once it is finished. */
export class ExportView {
  readonly seedHash: string | null;
  readonly #viewing: Viewing;
  readonly #game: Game;
  readonly #own: Seat;

  constructor(viewing: Viewing, game: Game, own: Seat) {
    this.#viewing = viewing;
    this.#game = game;
    this.#own = own;
    this.seedHash = game.seedHash;
  }

  /** A cancelled game keeps its secrets, and so its seed. */
  async seed(): Promise<string | null> {
    if (this.#game.status !== "FINISHED") return null;
    const snapshot = this.#game.snapshot ?? (await this.#viewing.loaders.snapshot.load(this.#game.id));
    return snapshot?.state.seed ?? null;
  }

  json(): Promise<string> {
    return exportGame(this.#viewing.services.db, this.#game, this.#own, this.#viewing.locale);
  }
}

import type { Game } from "../games/game";
import type { Viewing } from "../games/view";
import { ReplayView } from "../replay/view";

/** A game as a holder of its spectator link may know it. The stored game stays private to this class. */
export class SpectatorView {
  readonly id: string;
  readonly #viewing: Viewing;
  readonly #game: Game;

  constructor(viewing: Viewing, game: Game) {
    this.#viewing = viewing;
    this.#game = game;
    this.id = game.id;
  }

  replay(): ReplayView {
    return new ReplayView(this.#viewing, this.#game, null);
  }
}

import { type Summary, summarize } from "../../rules/summary";
import type { Game, Seat } from "../games/game";
import { logLengthFor, readLines } from "../games/log";
import type { Viewing } from "../games/view";

/** A game's summary for one of its players, whose own log its lines are counted in. */
export class SummaryView {
  readonly #viewing: Viewing;
  readonly #game: Game;
  readonly #own: Seat;

  constructor(viewing: Viewing, game: Game, own: Seat) {
    this.#viewing = viewing;
    this.#game = game;
    this.#own = own;
  }

  /** Null unless it is finished: until then, and for good if it is cancelled, its record holds secrets. */
  async read(): Promise<Summary | null> {
    const [game, own] = [this.#game, this.#own];
    if (game.status !== "FINISHED") return null;
    const { rows } = await readLines(this.#viewing.loaders, game, own, 0, logLengthFor(game, own));
    return summarize(
      rows.flatMap(({ entries }) => entries),
      own.index,
    );
  }
}

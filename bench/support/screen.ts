import { Waiter } from "../server/table";
import type { Player } from "./player";
import { followTable, sendMove, type TableView } from "./table-page";

/** One player's page of one game. */
export class Screen {
  readonly #waiter = new Waiter();
  #view: TableView | undefined;

  constructor(
    readonly player: Player,
    readonly gameId: string,
  ) {
    const onView = (view: TableView): void => {
      this.#view = view;
      this.#waiter.wake();
    };
    followTable(player, gameId, onView, this.#waiter.fail);
  }

  /** The latest view, once one of this version or a later one has been pushed. */
  view(version = 0): Promise<TableView> {
    return this.#waiter.until("a push", () => this.#view && this.#view.version >= version && this.#view);
  }

  /** Makes a move, and gives the view that came of it. */
  async move(promptId: string, optionIds: string[]): Promise<TableView> {
    return this.view(await sendMove(this.player, { gameId: this.gameId, promptId, optionIds }));
  }
}

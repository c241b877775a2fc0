import type { Game, Seat } from "../games/game";
import type { Viewing } from "../games/view";

export class SummaryView {
  constructor(_viewing: Viewing, _game: Game, _own: Seat) {}
}

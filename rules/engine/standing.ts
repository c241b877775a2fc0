import { isCutShort } from "./areas";
import { hasCharacter } from "./characters";
import type { FightFrame, Frame } from "./frame";
import type { Game } from "./game";
import type { Seat } from "./state";

/** The attacker, then a defending party. */
export function partiesOf({ seat, against }: FightFrame): Seat[] {
  return typeof against === "number" ? [seat, against] : [seat];
}

/** R10.2: whether what a frame was about to do can still happen, after the interruptions so far. */
export function stands(game: Game, frame: Frame): boolean {
  if ("stopped" in frame && frame.stopped) return false;
  switch (frame.kind) {
    case "encounter":
      return game.party(frame.seat).exits === frame.exits;
    case "fight":
      return partiesOf(frame).every((seat, side) => game.party(seat).exits === frame.exits[side]);
    case "roll":
      return frame.purpose.of !== "exploration" || !isCutShort(game, { seat: frame.scope.seat, exits: frame.exits });
    case "attempt":
      return !isCutShort(game, frame);
    case "death":
      return hasCharacter(game, frame.seat, frame.card);
    default:
      return true;
  }
}

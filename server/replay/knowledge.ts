import type { Viewer } from "../../rules";
import type { Game, Seat } from "../games/game";
import { Refusal } from "../refusal";

/** Whose knowledge a replay is asked to show. With neither, it is the asker's own. */
export interface Knowledge {
  seat?: number | null | undefined;
  everything?: boolean | null | undefined;
}

/** R11.3: only a game that was played to its end gives up its secrets, and only to its players. */
export function isOpenTo(game: Game, own: Seat | null): boolean {
  return own !== null && game.status === "FINISHED";
}

export function viewerFor(game: Game, own: Seat | null, { seat = null, everything }: Knowledge): Viewer {
  if (everything && seat !== null) throw new Refusal("seatAndEverything");
  const usual = own?.index ?? "spectator";
  const asked = everything ? "everything" : (seat ?? usual);
  if (asked === usual) return usual;
  if (!isOpenTo(game, own)) throw new Refusal("replayIsSecret", everything ? "everything" : "seat");
  if (seat !== null && !game.seats.some(({ index }) => index === seat)) throw new Refusal("noSuchReplaySeat", "seat");
  return asked;
}

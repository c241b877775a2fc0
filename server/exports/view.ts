import type { Game, Seat } from "../games/game";
import type { Viewing } from "../games/view";
import { exportGame, readSeed } from "./export-game";

/** What lets a player check a game: the seed's hash from the deal on, and all the rest once it is finished. */
export interface ExportView {
  seedHash: string | null;
  seed(): Promise<string | null>;
  json(): Promise<string>;
}

export function viewExport({ services, locale }: Viewing, game: Game, own: Seat): ExportView {
  return {
    seedHash: game.seedHash,
    async seed(): Promise<string | null> {
      // A cancelled game keeps its secrets, and so its seed.
      return game.status === "FINISHED" ? readSeed(services.db, game.id) : null;
    },
    json: () => exportGame(services.db, game, own, locale),
  };
}

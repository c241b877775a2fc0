import type { Game, Seat } from "../games/game";
import type { Viewing } from "../games/view";
import { exportGame } from "./export-game";

/** What lets a player check a game: the seed's hash from the deal on, and all the rest once it is finished. */
export interface ExportView {
  seedHash: string | null;
  seed(): Promise<string | null>;
  json(): Promise<string>;
}

export function viewExport({ services, loaders, locale }: Viewing, game: Game, own: Seat): ExportView {
  return {
    seedHash: game.seedHash,
    async seed(): Promise<string | null> {
      // A cancelled game keeps its secrets, and so its seed.
      if (game.status !== "FINISHED") return null;
      const snapshot = game.snapshot ?? (await loaders.snapshot.load(game.id));
      return snapshot?.state.seed ?? null;
    },
    json: () => exportGame(services.db, game, own, locale),
  };
}

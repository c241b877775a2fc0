const keyOf = (gameId: string): string => `seedHash:${gameId}`;

/** The hash that this browser first saw while the game was running. */
export function notedHash(gameId: string): string | null {
  try {
    return localStorage.getItem(keyOf(gameId));
  } catch {
    return null;
  }
}

/** The first one stays, and one seen only after the end is not kept: its worth is that it came before the dice. */
export function noteHash(game: { id: string; status: string; seedHash: string | null } | null | undefined): void {
  if (game?.status !== "PLAYING" || !game.seedHash || notedHash(game.id)) return;
  try {
    localStorage.setItem(keyOf(game.id), game.seedHash);
  } catch {
    // Storage is off or full, and the player can still copy the hash.
  }
}

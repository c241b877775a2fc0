const keyOf = (gameId: string): string => `seedHash:${gameId}`;

/** The hash that this browser first saw while the game was running. */
export function notedHash(gameId: string): string | null {
  try {
    return localStorage.getItem(keyOf(gameId));
  } catch {
    return null;
  }
}

/** The first one stays: its worth is that the server cannot change it afterwards. */
export function noteHash(gameId: string, hash: string): void {
  try {
    if (!notedHash(gameId)) localStorage.setItem(keyOf(gameId), hash);
  } catch {
    // Storage is off or full, and the player can still copy the hash.
  }
}

const gameAtFault = new WeakMap<object, string>();

/** Whatever `work` throws is logged with this game's id, so that a host can tell which game has met a bug. */
export async function inGame<T>(gameId: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Error) gameAtFault.set(error, gameId);
    throw error;
  }
}

export function gameOf(error: unknown): string | undefined {
  return error instanceof Error ? gameAtFault.get(error) : undefined;
}

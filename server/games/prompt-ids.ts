// The engine's prompt ids are unique within a game. The API's add the game's id, so that no two are alike.

export function apiPromptId(gameId: string, engineId: string): string {
  return `${gameId}.${engineId}`;
}

/** Null if the id cannot be one of this game's. */
export function enginePromptId(gameId: string, apiId: string): string | null {
  const prefix = apiPromptId(gameId, "");
  const engineId = apiId.slice(prefix.length);
  return apiId.startsWith(prefix) && /^[!-~]{1,64}$/.test(engineId) ? engineId : null;
}

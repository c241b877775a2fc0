import type { Seat } from "./game";

// The engine numbers prompts per seat. The API's ids add the game and the seat, so that no two are alike.

export function apiPromptId({ gameId, index }: Seat, engineId: string): string {
  return `${gameId}.${index}.${engineId}`;
}

/** Null if the id cannot be one of this seat's. */
export function enginePromptId(seat: Seat, apiId: string): string | null {
  const prefix = apiPromptId(seat, "");
  const engineId = apiId.slice(prefix.length);
  return apiId.startsWith(prefix) && /^[!-~]{1,64}$/.test(engineId) ? engineId : null;
}

import { type GameView, viewGame } from "../../games/view";
import type { Services } from "../../services";
import { type Context, viewerId } from "../context";

/** Makes a change as the viewer, and shows them the game afterwards. */
export async function change<Rest extends unknown[]>(
  context: Context,
  operation: (services: Services, userId: string, ...rest: Rest) => Promise<string>,
  ...rest: Rest
): Promise<GameView> {
  const userId = viewerId(context);
  return viewGame(context, userId, await operation(context.services, userId, ...rest));
}

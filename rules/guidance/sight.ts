import type { CardSet } from "../cards/card-set";
import { Game } from "../engine/game";
import type { Prompt } from "../engine/prompt";
import { sampleWorld } from "../engine/sample-world";
import type { Seat } from "../engine/state";
import type { View } from "../engine/view";

/** A player's view, in the form that the engine's own rules can be asked about. */
export interface Sight {
  /** What the viewer cannot know is made up, so nothing read from it can tell a secret. */
  game: Game;
  view: View;
  seat: Seat;
  prompt: Prompt | null;
}

export function sightOf(set: CardSet, view: View): Sight {
  if (typeof view.viewer !== "number") throw new Error("Only a player is given guidance");
  const world = sampleWorld(set, view, () => 0);
  return { game: new Game(set, world), view, seat: view.viewer, prompt: view.prompt };
}

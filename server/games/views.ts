import { type CardSet, type GameState, type View, viewFor } from "../../rules";

const known = new WeakMap<GameState, View[]>();

/** A move needs each seat's view for its digest, and again for its push. The state must never change afterwards. */
export function viewOf(set: CardSet, state: GameState, seat: number): View {
  const views = known.get(state) ?? [];
  known.set(state, views);
  views[seat] ??= viewFor(set, state, seat);
  return views[seat];
}

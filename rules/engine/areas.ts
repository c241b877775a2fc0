import type { CardId } from "../cards/schema/terms";
import { drawCard } from "./decks";
import type { Game } from "./game";
import { startEncounter } from "./start";
import type { Guardian, Seat } from "./state";

export function guardianOf({ state }: Game, area: CardId): Guardian | null {
  return state.areas.find(({ card }) => card === area)?.guardian ?? null;
}

export function setGuardian({ state }: Game, area: CardId, guardian: Guardian | null): void {
  state.areas = state.areas.map((each) => (each.card === area ? { card: area, guardian } : each));
}

/** R3.2, R5.4, R8.2: a new area comes under a face-down guardian. */
export function placeArea(game: Game, area: CardId): void {
  game.state.areas = [...game.state.areas, { card: area, guardian: null }];
  const card = drawCard(game, "encounter");
  if (card !== null) setGuardian(game, area, { card, faceUp: false, scoutedBy: [] });
}

/** In turn order. */
export function partiesIn(game: Game, area: CardId | null): Seat[] {
  return area === null ? [] : game.state.order.filter((seat) => game.party(seat).area === area);
}

export function eraseProgress(game: Game, seat: Seat, mission: CardId): void {
  const party = game.party(seat);
  if (!party.missions.some(({ card, passedAt }) => card === mission && passedAt.length > 0)) return;
  party.missions = party.missions.map((each) => (each.card === mission ? { ...each, passedAt: [] } : each));
  game.emit({ type: "progressLost", seat, card: mission });
}

/** R1.9: what was played for the fight at this place in the stack ends with it. */
export function endFightBoosts({ state }: Game, depth: number): void {
  for (const party of state.parties) party.boosts = party.boosts.filter(({ fight }) => fight !== depth);
}

/** Every way out of an area goes through here. `tell` emits the cause, ahead of what leaving costs. */
export function relocate(game: Game, seat: Seat, to: CardId | null, tell: () => void): void {
  const party = game.party(seat);
  party.area = to;
  party.exits++;
  // R9.7: leaving ends a fight at once, before the party faces whatever is where it went.
  for (const [depth, frame] of game.state.stack.entries()) {
    if (frame.kind === "fight" && (frame.seat === seat || frame.against === seat)) endFightBoosts(game, depth);
  }
  tell();
  for (const { card, completed } of party.missions) {
    if (!completed && game.set.mission(card).route === "hold") eraseProgress(game, seat, card);
  }
}

/** R5.2 */
export function enterArea(game: Game, seat: Seat, area: CardId): void {
  if (game.party(seat).area === area) {
    game.emit({ type: "stayed", seat, area });
    return;
  }
  relocate(game, seat, area, () => game.emit({ type: "moved", seat, area }));
  const guardian = guardianOf(game, area);
  if (guardian) startEncounter(game, seat, guardian.card, area);
}

/** R5.3. In the Crisis a party can be beaten in no area, which still ends its attempt. */
export function expel(game: Game, seat: Seat): void {
  const { area } = game.party(seat);
  if (area === null && game.state.phase !== "crisis") return;
  relocate(game, seat, null, () => game.emit({ type: "expelled", seat, area }));
}

/** Whether a party has left, or lost its turn, since a frame noted its exits (R7.2, R7.4). */
export function isCutShort(game: Game, { seat, exits }: { seat: Seat; exits: number }): boolean {
  const party = game.party(seat);
  return party.exits !== exits || party.lostTurn;
}

import { fitsStep } from "../cards/card-set";
import type { Step, Task } from "../cards/schema/card";
import type { CardId } from "../cards/schema/terms";
import { placeArea } from "./areas";
import { takeDiscard } from "./decks";
import type { Game } from "./game";
import { itemAt, without } from "./lists";
import type { Seat } from "./state";
import { completedMissions } from "./totals";

export function passedAt(game: Game, seat: Seat, mission: CardId): readonly CardId[] {
  return game.party(seat).missions.find(({ card }) => card === mission)?.passedAt ?? [];
}

function nextStep(game: Game, seat: Seat, mission: CardId): Step {
  return itemAt(game.set.mission(mission).steps, passedAt(game, seat, mission).length);
}

function price(tasks: readonly Task[]): number {
  return tasks.reduce((sum, task) => sum + (task.do === "pay" ? task.count : 0), 0);
}

/** The tasks with their numbers as they stand at a table of this size. */
export function tasksFor(tasks: readonly Task[], players: number): Task[] {
  return tasks.map((task) => {
    if (!("perRival" in task) || !task.perRival) return task;
    const more = task.perRival * (players - 1);
    return task.do === "fight"
      ? { do: "fight", combat: task.combat + more, kind: task.kind }
      : { do: "check", over: task.over + more };
  });
}

/** R7.8, R8.2: the missions that a party can try where it is. */
export function missionsToTry(game: Game, seat: Seat, area: CardId): CardId[] {
  const { set, state } = game;
  const party = game.party(seat);
  const begun = party.missions.filter(({ card, completed }) => !completed && card !== state.final);
  const mayTryFinal = state.crisisRound !== null && completedMissions(party) > 0;
  const missions = [...(mayTryFinal ? [state.final] : []), ...begun.map(({ card }) => card), ...party.secretMissions];
  return missions.filter((mission) => {
    const step = nextStep(game, seat, mission);
    const revisits = set.mission(mission).route === "tour" && passedAt(game, seat, mission).includes(area);
    return fitsStep(set.area(area), step) && !revisits && price(step.tasks) <= party.hand.length;
  });
}

/** R7.8, or in the Crisis R8.5. Trying a mission shows it to everyone. */
export function startAttempt(game: Game, seat: Seat, card: CardId): void {
  const party = game.party(seat);
  const crisis = game.state.phase === "crisis";
  if (!crisis && !party.missions.some((progress) => progress.card === card)) {
    party.secretMissions = party.secretMissions.filter((mission) => mission !== card);
    party.missions = [...party.missions, { card, passedAt: [], completed: false }];
  }
  const printed = crisis ? game.set.final(card).crisisTasks : nextStep(game, seat, card).tasks;
  const tasks = tasksFor(printed, game.state.parties.length);
  game.push({ kind: "attempt", seat, card, tasks, step: "announce", exits: party.exits, foeBonus: 0, result: null });
  const step = crisis ? 1 : passedAt(game, seat, card).length + 1;
  game.emit({ type: "attempted", seat, card, step, steps: crisis ? 1 : game.set.mission(card).steps.length, crisis });
}

/** R8.1 */
export function canReveal(game: Game, seat: Seat): boolean {
  return game.state.crisisRound === null && completedMissions(game.party(seat)) > 0;
}

function fitsFinal({ set, state }: Game, area: CardId): boolean {
  return fitsStep(set.area(area), itemAt(set.final(state.final).steps, 0));
}

/** The areas in play where the final mission can be tried. None while it is hidden, so that nothing hints at it. */
export function finalAreas(game: Game): CardId[] {
  if (game.state.crisisRound === null) return [];
  return game.state.areas.map(({ card }) => card).filter((area) => fitsFinal(game, area));
}

/** R8.2 */
function bringInFinalArea(game: Game): void {
  const { decks, discards } = game.state;
  const inDeck = decks.area.filter((area) => fitsFinal(game, area));
  const fitting = inDeck.length > 0 ? inDeck : discards.area.filter((each) => fitsFinal(game, each));
  const area = game.pickCard("decks", fitting);
  if (inDeck.length > 0) decks.area = without(decks.area, area);
  else takeDiscard(game, "area", area);
  placeArea(game, area);
  game.emit({ type: "areaBroughtIn", area });
}

/** R8.1, R8.4. With no seat, it reveals itself. */
export function revealFinal(game: Game, seat: Seat | null): void {
  const { state } = game;
  state.crisisRound = state.round + game.set.final(state.final).crisis;
  game.emit({ type: "finalRevealed", seat, card: state.final, crisisRound: state.crisisRound });
  if (finalAreas(game).length === 0) bringInFinalArea(game);
}

/** With no winner, everybody loses. */
export function endGame(game: Game, winner: Seat | null): void {
  const { state } = game;
  state.phase = "over";
  state.winner = winner;
  state.turn = null;
  state.stack = [];
  game.emit({ type: "gameEnded", winner });
}

import type { Task } from "../../cards/schema/card";
import { eraseProgress } from "../areas";
import type { AttemptFrame } from "../frame";
import type { Game } from "../game";
import { canReveal, endGame, passedAt } from "../missions";
import { stands } from "../standing";
import { scopeOf, startEffects, startEncounters, startFight, startMoment, startRoll } from "../start";
import { ask, type Procedure } from "./procedure";

function startTask(game: Game, frame: AttemptFrame, task: Task): void {
  const { seat, card } = frame;
  switch (task.do) {
    case "fight":
      startFight(game, seat, { card, kind: task.kind, combat: task.combat }, frame.foeBonus);
      break;
    case "check":
      startRoll(game, scopeOf(seat, card), { of: "check", over: task.over, pass: [], fail: [] });
      break;
    case "encounters":
      startEncounters(game, seat, task.count);
      break;
    case "pay":
      if (game.party(seat).hand.length < task.count) frame.result = "lost";
      else startEffects(game, scopeOf(seat, card), [{ do: "discard", count: task.count }]);
      break;
  }
}

/** R7.8 */
function fail(game: Game, { seat, card }: AttemptFrame): void {
  game.pop();
  game.emit({ type: "attemptFailed", seat, card });
  if (!game.set.mission(card).keepsProgress) eraseProgress(game, seat, card);
}

/** R7.9, R8.3, R8.5 */
function pass(game: Game, frame: AttemptFrame): void {
  const { seat, card } = frame;
  const party = game.party(seat);
  if (game.state.phase === "crisis") {
    endGame(game, seat);
    return;
  }
  if (party.area === null) throw new Error("A step was passed in no area");
  const { steps, kind } = game.set.mission(card);
  const passed = [...passedAt(game, seat, card), party.area];
  const completed = passed.length === steps.length;
  party.missions = party.missions.map((each) => (each.card === card ? { card, passedAt: passed, completed } : each));
  if (!completed) {
    game.pop();
    game.emit({ type: "stepPassed", seat, card, step: passed.length, steps: steps.length });
    return;
  }
  frame.step = "reveal";
  game.emit({ type: "missionCompleted", seat, card });
  if (kind === "final") endGame(game, seat);
}

function nextTask(game: Game, frame: AttemptFrame): void {
  const [task, ...tasks] = frame.tasks;
  frame.tasks = tasks;
  const gaveUp = frame.card === game.state.final && game.state.resigned.includes(frame.seat);
  if (gaveUp || frame.result === "lost" || frame.result === "void" || !stands(game, frame)) fail(game, frame);
  else if (task) startTask(game, frame, task);
  else pass(game, frame);
}

export const attempt: Procedure<AttemptFrame> = {
  run(game, frame) {
    const { seat, card, step } = frame;
    if (step === "announce") {
      frame.step = "tasks";
      startMoment(game, { on: "attempt", seat, card });
    } else if (step === "tasks") {
      nextTask(game, frame);
    } else if (canReveal(game, seat)) {
      return ask(seat, { kind: "reveal" });
    } else {
      game.pop();
    }
    return undefined;
  },

  answer: (game) => game.pop(),
};

import type { Frame, Scope } from "../frame";
import type { Game } from "../game";
import { itemAt } from "../lists";
import { partiesOf } from "../standing";
import { answeredMoment } from "./groups";

// The verbs that reach into a frame lower in the stack. R10.3: where that has gone, they do nothing.

function interrupted({ state }: Game, { moment }: Scope): Frame | undefined {
  return moment === null ? undefined : state.stack[moment - 1];
}

export function cancel(game: Game, scope: Scope): void {
  const frame = interrupted(game, scope);
  if (frame?.kind === "play" && !frame.stopped) {
    frame.stopped = true;
    game.emit({ type: "cancelled", seat: frame.scope.seat, card: frame.scope.card, ability: frame.ability !== null });
  } else if (frame?.kind === "encounter" && !frame.stopped && game.set.encounter(frame.card).form === "event") {
    frame.stopped = true;
    game.emit({ type: "cancelled", seat: frame.seat, card: frame.card, ability: false });
  }
}

export function rescue(game: Game, scope: Scope): void {
  const frame = interrupted(game, scope);
  if (frame?.kind !== "death" || frame.stopped) return;
  frame.stopped = true;
  game.emit({ type: "rescued", seat: frame.seat, card: frame.card });
}

export function reroll(game: Game, scope: Scope, whose: "own" | "opposing"): void {
  const frame = interrupted(game, scope);
  const answered = answeredMoment(game, scope);
  if (answered?.moment.on !== "roll" || (frame?.kind !== "fight" && frame?.kind !== "roll")) return;
  const own = (frame.kind === "fight" ? partiesOf(frame) : [frame.scope.seat]).indexOf(scope.seat);
  const side = whose === "own" ? own : 1 - own;
  if (own < 0 || side >= frame.dice.length) return;
  const was = itemAt(frame.dice, side);
  const die = game.rollDie("reroll", scope.seat);
  frame.dice = frame.dice.with(side, die);
  answered.moment = { ...answered.moment, dice: frame.dice };
  game.emit({ type: "rerolled", seat: scope.seat, was, die, opposing: whose === "opposing" });
}

/** A fight that is not yet decided, or a creature that is met and not yet fought. */
function isThreat(game: Game, frame: Frame): boolean {
  if (frame.kind === "fight") return frame.result === null;
  return frame.kind === "encounter" && frame.step === "face" && game.set.encounter(frame.card).form === "creature";
}

export function escapeFoe(game: Game, { seat }: Scope): void {
  const frame = game.state.stack.findLast((each) =>
    each.kind === "fight" ? partiesOf(each).includes(seat) : each.kind === "encounter" && each.seat === seat,
  );
  if (!frame || !("stopped" in frame) || frame.stopped || !isThreat(game, frame)) return;
  frame.stopped = true;
  game.emit({ type: "escaped", seat });
}

export function changeFoe(game: Game, { card }: Scope, amount: number): void {
  const frame = game.state.stack.findLast((each) => "foeBonus" in each);
  if (!frame || (frame.kind === "fight" && typeof frame.against === "number")) return;
  if (frame.kind !== "attempt" && !isThreat(game, frame)) return;
  frame.foeBonus += amount;
  game.emit({ type: "foeChanged", seat: frame.seat, card, amount });
}

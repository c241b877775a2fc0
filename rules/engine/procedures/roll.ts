import type { CardId } from "../../cards/schema/terms";
import type { RollFrame, Scope } from "../frame";
import type { Game } from "../game";
import { itemAt } from "../lists";
import { stands } from "../standing";
import { startEffects, startEncounters, startMoment } from "../start";
import { judgeCheck } from "../throws";
import { totalOf } from "../totals";
import type { Procedure } from "./procedure";

/** R7.1 */
function readTable(game: Game, scope: Scope, area: CardId, die: number): void {
  const { table, special } = game.set.area(area);
  const result = itemAt(table, die - 1);
  game.emit({ type: "explored", seat: scope.seat, area, die, result });
  if (result === "special") startEffects(game, scope, special);
  else startEncounters(game, scope.seat, result);
}

function count(game: Game, frame: RollFrame, die: number): void {
  const { scope, purpose } = frame;
  const { seat, card } = scope;
  if (purpose.of === "check") {
    // R9.5
    const { value } = totalOf(game, seat, "speed");
    const check = judgeCheck(seat, { value, die }, purpose.over, frame.speed);
    game.pop(check.passed ? "won" : "lost");
    game.emit({ type: "checked", ...check });
    startEffects(game, scope, check.passed ? purpose.pass : purpose.fail);
    return;
  }
  game.pop();
  if (purpose.of === "card") {
    game.emit({ type: "rolled", seat, card, die });
    startEffects(game, scope, purpose.results.find(({ upTo }) => die <= upTo)?.effects);
  } else if (stands(game, frame)) {
    readTable(game, scope, purpose.area, die);
  }
}

export const roll: Procedure<RollFrame> = {
  run(game, frame) {
    const { seat } = frame.scope;
    const [die] = frame.dice;
    if (die !== undefined) {
      count(game, frame, die);
      return undefined;
    }
    frame.dice = [game.rollDie(frame.purpose.of, seat)];
    if (frame.purpose.of === "check") {
      frame.speed = totalOf(game, seat, "speed").value;
      const score = { value: frame.speed, die: itemAt(frame.dice, 0) };
      game.noteThrow(judgeCheck(seat, score, frame.purpose.over, frame.speed));
    }
    startMoment(game, { on: "roll", seat, of: frame.purpose.of, defender: null, dice: frame.dice });
    return undefined;
  },
};

import type { CardId } from "../../cards/schema/terms";
import { checkOdds } from "../../odds";
import type { RollFrame, Scope } from "../frame";
import type { Game } from "../game";
import { itemAt } from "../lists";
import { stands } from "../standing";
import { startEffects, startEncounters, startMoment } from "../start";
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
    const { over } = purpose;
    const { value } = totalOf(game, seat, "speed");
    const passed = value + die > over;
    game.pop(passed ? "won" : "lost");
    game.emit({ type: "checked", seat, score: { value, die }, over, passed, odds: checkOdds(frame.speed, over) });
    startEffects(game, scope, passed ? purpose.pass : purpose.fail);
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
    frame.dice = [game.rollDie()];
    if (frame.purpose.of === "check") frame.speed = totalOf(game, seat, "speed").value;
    startMoment(game, { on: "roll", seat, of: frame.purpose.of, defender: null, dice: frame.dice });
    return undefined;
  },
};

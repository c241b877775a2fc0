import type { AreaCard } from "../cards/schema/card";
import { itemAt } from "../engine/lists";
import type { Seat } from "../engine/state";
import { totalOf } from "../engine/totals";
import { DEADLY_MARGIN } from "../odds";
import type { Sight } from "./sight";

/** What the dice of a moment come to, if nobody interrupts. */
export type Standing =
  /** `loser` is null for a draw, or for a beaten creature. */
  | { of: "fight"; seat: Seat; totals: [number, number]; loser: Seat | null; isDraw: boolean; isDeadly: boolean }
  | { of: "check"; speed: number; die: number; over: number; passes: boolean }
  | { of: "exploration"; result: AreaCard["table"][number] };

/** R9.1 to R9.5, R7.1 */
export function standingOf({ game, view, prompt }: Sight): Standing | null {
  if (prompt?.question.kind !== "moment" || prompt.question.moment.on !== "roll") return null;
  const { seat, of, defender, dice } = prompt.question.moment;
  const die = itemAt(dice, 0);
  const { fight } = view.table.open;
  if (of === "fight" && fight) {
    const [own, other] = [fight.attacker.combat + die, fight.defender.combat + itemAt(dice, 1)];
    const isDraw = own === other && defender !== null;
    const loser = isDraw ? null : own < other ? seat : defender;
    const isDeadly = loser !== null && Math.abs(own - other) >= DEADLY_MARGIN;
    return { of, seat, totals: [own, other], loser, isDraw, isDeadly };
  }
  const purpose = game.state.stack.findLast((frame) => frame.kind === "roll")?.purpose;
  if (purpose?.of === "exploration")
    return { of: "exploration", result: itemAt(game.set.area(purpose.area).table, die - 1) };
  if (purpose?.of !== "check") return null;
  const speed = totalOf(game, seat, "speed").value;
  return { of: "check", speed, die, over: purpose.over, passes: speed + die > purpose.over };
}

import { PASS } from "../../engine/menus/menu";
import { playChoices } from "../../engine/plays";
import { holds } from "../../engine/totals";
import { playing, spentBy } from "./chains";
import { bestLine, isPlainLift, type Line, reaches } from "./lines";
import { oddsOf } from "./odds";
import { type Decision, momentOf, type Position } from "./position";

// The habits that go by the odds before the dice.

/** Only the first play of a line is made. The question then comes again, with whatever has changed. */
function following(position: Position, { chains: [first] }: Line): Decision {
  const odds = oddsOf(position.game, position.seat).win;
  return { ...(first ? playing(position, first) : { picks: [PASS] }), odds };
}

/** When nothing gets there it has no answer: a long shot is for the player to take or leave. */
export function combatCards(position: Position, percent: number): Decision | null {
  if (position.question.kind !== "fight") return null;
  const line = bestLine(position, percent);
  return reaches(line.odds, percent) ? following(position, line) : null;
}

/** It covers the start of the attempt too, where an interruption may prepare for the tasks. */
export function missionCards(position: Position, percent: number): Decision | null {
  const { game, seat, question } = position;
  const begins = momentOf(position)?.on === "attempt";
  if (!holds(game, seat, { is: "attempting" }) || (question.kind !== "fight" && !begins)) return null;
  const line = bestLine(position, percent);
  if (line.chains.length > 0) return following(position, line);
  // At a moment, passing would also give up cards that have nothing to do with the odds.
  const mayPass = !begins || playChoices(game, seat, question).every((play) => isPlainLift(game, seat, play));
  return mayPass && reaches(line.odds, percent) ? following(position, line) : null;
}

/** It never passes, so the fight's cards are left to the other habits or to the player. */
export function freeAbilities(position: Position, percent: number): Decision | null {
  if (position.question.kind !== "fight") return null;
  const line = bestLine(position, percent, (chain) => spentBy(chain).length === 0);
  return line.chains.length > 0 ? following(position, line) : null;
}

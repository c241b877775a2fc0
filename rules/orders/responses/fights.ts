import { PASS } from "../../engine/menus/menu";
import { playChoices } from "../../engine/plays";
import { holds } from "../../engine/totals";
import { playing } from "./chains";
import { deedsOf } from "./deeds";
import { playFor } from "./interruptions";
import { bestLine, isPlainLift, type Line, reaches } from "./lines";
import { contestOf, fightAhead, oddsOf } from "./odds";
import { copyOf, type Decision, momentOf, type Position } from "./position";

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
  if (line.chains.length > 0 || (!begins && reaches(line.odds, percent))) return following(position, line);
  const plays = playChoices(game, seat, question);
  return plays.some((play) => isPlainLift(game, seat, play)) && reaches(line.odds, percent)
    ? following(position, line)
    : null;
}

export function flee(position: Position, percent: number): Decision | null {
  const { game, seat, question } = position;
  const moment = momentOf(position);
  const contest = contestOf(game, seat);
  const isAttacked = moment?.on === "attack" && moment.defender === seat;
  const meets = moment?.on === "encounter" && moment.seat === seat && contest?.kind === "encounter";
  const fight = isAttacked ? copyOf(game) : meets ? fightAhead(game, contest) : null;
  const wayOut = fight && playFor(position, ({ verb, on }) => on === seat && ["escape", "move"].includes(verb.do));
  if (!fight || !wayOut) return null;
  const { odds } = bestLine({ ...position, game: fight, question: { kind: "fight" } }, percent);
  if (!reaches(odds, percent)) return { ...wayOut, odds };
  // Standing firm answers for the ways out alone.
  const leaves = playChoices(game, seat, question).map((play) =>
    deedsOf(game, seat, play).some(({ verb }) => verb.do === "escape" || verb.do === "move"),
  );
  return leaves.every(Boolean) ? { picks: [PASS], odds } : null;
}

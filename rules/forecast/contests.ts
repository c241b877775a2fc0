import type { Task } from "../cards/schema/card";
import type { AttemptFrame, FightFrame } from "../engine/frame";
import { partiesOf, stands } from "../engine/standing";
import { startFight } from "../engine/start";
import type { Seat } from "../engine/state";
import { combatIn, totalOf } from "../engine/totals";
import { isOver, type Stake } from "./stakes";
import { step, topOf } from "./step";
import type { World } from "./world";

/** The numbers of a fight or a Speed check, from the viewer's side. A die is null until it is rolled. */
export interface Contest {
  stat: "combat" | "speed";
  own: number;
  against: number;
  ownDie: number | null;
  againstDie: number | null;
  /** The other party, in a fight with one. */
  rival: Seat | null;
}

function fightContest({ game, seat }: World, frame: FightFrame): Contest {
  const side = frame.seat === seat ? 0 : 1;
  const other = side === 0 ? frame.against : frame.seat;
  return {
    stat: "combat",
    own: combatIn(game, frame, seat),
    against: combatIn(game, frame, other),
    ownDie: frame.dice[side] ?? null,
    againstDie: frame.dice[1 - side] ?? null,
    rival: typeof other === "number" ? other : null,
  };
}

function checkContest({ game, seat }: World, against: number, ownDie: number | null): Contest {
  return { stat: "speed", own: totalOf(game, seat, "speed").value, against, ownDie, againstDie: null, rival: null };
}

/** The viewer's fight or check that is on top, once only the dice are left to decide it. */
function contestOnTop(world: World): Contest | null {
  const frame = topOf(world);
  if (frame.kind === "roll" && frame.purpose.of === "check" && frame.scope.seat === world.seat) {
    return checkContest(world, frame.purpose.over, frame.dice[0] ?? null);
  }
  if (frame.kind !== "fight" || (frame.step !== "roll" && frame.step !== "compare")) return null;
  return partiesOf(frame).includes(world.seat) && stands(world.game, frame) ? fightContest(world, frame) : null;
}

function taskContest(world: World, { card, foeBonus }: AttemptFrame, task: Task): Contest[] {
  if (task.do === "check") return [checkContest(world, task.over, null)];
  if (task.do !== "fight") return [];
  const then = world.fork();
  startFight(then.game, then.seat, { card, kind: task.kind, combat: task.combat }, foeBonus);
  const frame = topOf(then);
  return frame.kind === "fight" ? [fightContest(then, frame)] : [];
}

/** The fight or check that surely comes first, and then those of an attempt's later tasks as the party stands. */
export function contestsOf(start: World, stake: Stake): Contest[] {
  const world = start.fork();
  let first: Contest | null = null;
  while (!isOver(world, stake)) {
    first = contestOnTop(world);
    if (first || step(world, stake)) break;
  }
  const { state } = world.game;
  const attempt = state.stack[stake.at];
  if (attempt?.kind !== "attempt") return first ? [first] : [];
  state.stack = state.stack.slice(0, stake.at + 1);
  for (const party of state.parties) party.boosts = party.boosts.filter(({ fight }) => fight === null);
  return [...(first ? [first] : []), ...attempt.tasks.flatMap((task) => taskContest(world, attempt, task))];
}

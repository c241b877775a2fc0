import { fitsStep } from "../cards/card-set";
import type { Step, Task } from "../cards/schema/card";
import type { CardId } from "../cards/schema/terms";
import { guardianOf } from "../engine/areas";
import { hasPartyRoom } from "../engine/characters";
import { itemAt } from "../engine/lists";
import { passedAt, startAttempt } from "../engine/missions";
import { FACES } from "../odds";
import { type Contest, contestsOf } from "./contests";
import { type Forecast, forecastOf } from "./forecast";
import { type Stake, stakeOf } from "./stakes";
import type { World } from "./world";

/** How much more a party needs to have any chance at a task. */
export interface Lack {
  of: "combat" | "speed" | "advantages";
  amount: number;
  canRecruit: boolean;
}

/** The next step of a mission or final mission, as if the party were in `area` and tried it now. */
export interface Quest {
  mission: CardId;
  /** From 1. */
  step: number;
  steps: number;
  area: CardId | null;
  odds: Forecast | null;
  lack: Lack | null;
}

export function questOf({ game, seat }: World, mission: CardId): Quest {
  const step = passedAt(game, seat, mission).length + 1;
  return { mission, step, steps: game.set.mission(mission).steps.length, area: null, odds: null, lack: null };
}

/** With a 6: a creature's 1 must be matched (R9.2), and a check's number beaten (R9.5). */
function shortfall({ own, against }: Contest): number {
  return against + 1 - (own + FACES.length);
}

function lackOf({ game, seat }: World, tasks: readonly Task[], contests: Contest[]): Lack | null {
  const price = tasks.reduce((sum, task) => sum + (task.do === "pay" ? task.count : 0), 0);
  const canRecruit = hasPartyRoom(game, seat);
  const lacks: Lack[] = contests.map((each) => ({ of: each.stat, amount: shortfall(each), canRecruit }));
  lacks.push({ of: "advantages", amount: price - game.party(seat).hand.length, canRecruit });
  return lacks.filter(({ amount }) => amount > 0).sort((a, b) => b.amount - a.amount)[0] ?? null;
}

/** Between actions: whatever else is going on is left out, with what was played for it. */
function idle(world: World): World {
  const still = world.fork();
  const { state } = still.game;
  state.stack = [];
  for (const party of state.parties) party.boosts = party.boosts.filter(({ fight }) => fight === null);
  still.game.party(still.seat).lostTurn = false;
  return still;
}

/** An attempt that has just begun, in a world of its own. */
export interface Try {
  quest: Quest;
  world: World;
  stake: Stake;
  draws: boolean;
}

function begin(world: World, quest: Quest, tasks: readonly Task[]): Try {
  startAttempt(world.game, world.seat, quest.mission);
  const stake = stakeOf(world, "attempt", 0);
  const lack = lackOf(world, tasks, contestsOf(world, stake));
  return { quest: { ...quest, lack }, world, stake, draws: hasEncounters(tasks) };
}

export function crisisQuest(world: World, final: CardId): Quest {
  const then = idle(world);
  then.game.state.phase = "crisis";
  const { quest, stake } = begin(then, questOf(world, final), world.game.set.final(final).crisisTasks);
  return { ...quest, odds: forecastOf(then, stake) };
}

function hasEncounters(tasks: readonly Task[]): boolean {
  return tasks.some((task) => task.do === "encounters");
}

/** The easiest to reach come first: where the party is, then the unguarded, then the lowest. */
function areasFor({ game, seat }: World, mission: CardId, step: Step): CardId[] {
  const { route } = game.set.mission(mission);
  const here = game.party(seat).area;
  const passed = passedAt(game, seat, mission);
  const levelOf = (area: CardId): number => game.set.area(area).level;
  const effort = (area: CardId): number => (area === here ? 0 : levelOf(area) + (guardianOf(game, area) ? 3 : 0));
  const areas = game.state.areas
    .map(({ card }) => card)
    .filter((area) => fitsStep(game.set.area(area), step) && !(route === "tour" && passed.includes(area)))
    .sort((a, b) => effort(a) - effort(b));
  if (route === "hold" && passed.length > 0 && here !== null && areas.includes(here)) return [here];
  // Encounters are slow to count out, and mildest where the level is lowest.
  return hasEncounters(step.tasks) ? areas.sort((a, b) => levelOf(a) - levelOf(b)).slice(0, 1) : areas;
}

/** The next step of a mission, in each area in play that is worth weighing. */
export function triesAt(world: World, mission: CardId): Try[] {
  const quest = questOf(world, mission);
  const step = itemAt(world.game.set.mission(mission).steps, quest.step - 1);
  return areasFor(world, mission, step).map((area) => {
    const there = idle(world);
    there.game.party(there.seat).area = area;
    return begin(there, { ...quest, area }, step.tasks);
  });
}

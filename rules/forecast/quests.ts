import { fitsStep } from "../cards/card-set";
import type { Step, Task } from "../cards/schema/card";
import type { CardId } from "../cards/schema/terms";
import { guardianOf } from "../engine/areas";
import { hasPartyRoom } from "../engine/characters";
import { itemAt } from "../engine/lists";
import { passedAt, startAttempt } from "../engine/missions";
import { FACES } from "../odds";
import type { Contest } from "./contests";
import { type Forecast, forecastOf } from "./forecast";
import { stakeOf } from "./stakes";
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

function lackOf({ game, seat }: World, tasks: readonly Task[], odds: Forecast): Lack | null {
  const price = tasks.reduce((sum, task) => sum + (task.do === "pay" ? task.count : 0), 0);
  const canRecruit = hasPartyRoom(game, seat);
  const lacks: Lack[] = odds.contests.map((each) => ({ of: each.stat, amount: shortfall(each), canRecruit }));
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

function tried(world: World, mission: CardId, tasks: readonly Task[]): Pick<Quest, "odds" | "lack"> {
  startAttempt(world.game, world.seat, mission);
  const odds = forecastOf(world, stakeOf(world, "attempt", 0));
  return { odds, lack: lackOf(world, tasks, odds) };
}

export function crisisQuest(world: World, final: CardId): Quest {
  const then = idle(world);
  then.game.state.phase = "crisis";
  return { ...questOf(world, final), ...tried(then, final, world.game.set.final(final).crisisTasks) };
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
  const draws = step.tasks.some((task) => task.do === "encounters");
  return draws ? areas.sort((a, b) => levelOf(a) - levelOf(b)).slice(0, 1) : areas;
}

function questsFor(world: World, mission: CardId): Quest[] {
  const quest = questOf(world, mission);
  const step = itemAt(world.game.set.mission(mission).steps, quest.step - 1);
  const quests = areasFor(world, mission, step).map((area) => {
    const there = idle(world);
    there.game.party(there.seat).area = area;
    return { ...quest, area, ...tried(there, mission, step.tasks) };
  });
  return quests.length > 0 ? quests : [quest];
}

/** Higher is better, entry by entry: its chance for each step left, the same with a card, then what it lacks. */
function merits({ step, steps, odds, lack }: Quest): number[] {
  const left = steps - step + 1;
  const win = odds?.win ?? 0;
  return [win / left, (odds?.helps[0]?.win ?? win) / left, odds ? 1 : 0, -(lack?.amount ?? 0), -left];
}

export function bestQuest(world: World, missions: readonly CardId[]): Quest {
  return missions
    .flatMap((mission) => questsFor(world, mission))
    .reduce((best, quest) => {
      const gaps = merits(quest).map((merit, at) => merit - itemAt(merits(best), at));
      return (gaps.find((gap) => gap !== 0) ?? 0) > 0 ? quest : best;
    });
}

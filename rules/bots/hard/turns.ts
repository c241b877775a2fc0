import type { AreaCard } from "../../cards/schema/card";
import type { CardId } from "../../cards/schema/terms";
import type { Game } from "../../engine/game";
import type { Choice } from "../../engine/prompt";
import type { Seat } from "../../engine/state";
import { PARTY_LIMIT, totalOf } from "../../engine/totals";
import { canTryAt } from "../missions";
import type { Goal } from "../situation";
import { mean, most, WORTH } from "../worth";
import { type Kit, readKit } from "./kit";
import { liftOf } from "./lifts";
import { finalGoal, missionGoals, nextTasks, passOdds, priceOf, winOdds } from "./quests";

// A rough copy of how `normal` spends its turns, in the same currency and many times quicker.

const LATER_MISSION = 4;
const USUAL_HAND = 5;
/** About the Combat of a creature, for each level of its area. */
const CREATURE_PER_LEVEL = 3;

export function goalsOf(game: Game, kit: Kit): Goal[] {
  const goals = missionGoals(game, kit);
  if (kit.completed > 0 && game.state.crisisRound !== null) goals.push(finalGoal(game, kit));
  return goals;
}

export function prizeOf(kit: Kit, { card, passedAt }: Goal): number {
  const mission = LATER_MISSION + (kit.completed === 0 ? WORTH.firstMission * 0.8 : 0);
  return (card.kind === "final" ? WORTH.win : mission) / (card.steps.length - passedAt.length);
}

function attemptWorth(game: Game, kit: Kit, goal: Goal, area: AreaCard): number {
  const tasks = nextTasks(goal);
  const odds = passOdds(game, kit, tasks, area);
  const risk = tasks.some((task) => task.do === "fight") ? (1 - odds) * (2 + 3 * (1 - odds)) : 0;
  return odds * prizeOf(kit, goal) - risk - priceOf(tasks) * 0.7;
}

function drawWorth({ party }: Kit, count: number): number {
  return Math.max(0.1, Math.min(count, USUAL_HAND - party.hand.length)) * 1.15;
}

function specialWorth(game: Game, kit: Kit, { rewards }: AreaCard): number {
  return rewards.special ? 0.8 + 0.5 * liftOf(game, kit.seat, rewards.special, "now").cards : 0;
}

function bestReward(game: Game, kit: Kit, goals: readonly Goal[], area: AreaCard): number {
  const { recruit, advantages } = area.rewards;
  return Math.max(
    recruit && kit.party.characters.length < PARTY_LIMIT ? WORTH.character + 1 : 0,
    advantages ? drawWorth(kit, advantages) : 0,
    specialWorth(game, kit, area),
    most(goals, (goal) => (canTryAt(goal, area) ? attemptWorth(game, kit, goal, area) : 0)),
  );
}

export function rewardScorer(game: Game, seat: Seat): (choice: Choice) => number {
  const kit = readKit(game, seat);
  if (kit.party.area === null) return () => 0;
  const area = game.set.area(kit.party.area);
  return (choice) => {
    if (choice.do === "recruit") return WORTH.character;
    if (choice.do === "legend") return WORTH.character + 1;
    if (choice.do === "draw") return drawWorth(kit, choice.count);
    if (choice.do === "special") return specialWorth(game, kit, area);
    const goal = choice.do === "attempt" && goalsOf(game, kit).find(({ card }) => card.id === choice.card);
    return goal ? attemptWorth(game, kit, goal, area) : -1;
  };
}

/** The best area to be in, and the step that the party would try there. */
export function planMove(game: Game, kit: Kit): { area: CardId | null; worth: number; goal?: Goal } {
  const { set, state } = game;
  const goals = goalsOf(game, kit);
  const combat = kit.lasting.combat + kit.boost.combat + kit.held.combat / 3;
  let best: { area: AreaCard | null; worth: number } = { area: null, worth: 0 };
  for (const { card, guardian } of state.areas) {
    const area = set.area(card);
    const survives = 0.4 + 0.6 * winOdds(combat - CREATURE_PER_LEVEL * area.level - 1);
    const known = guardian?.faceUp ? set.encounter(guardian.card) : null;
    const enters = known?.form === "creature" ? winOdds(combat - known.combat) : guardian ? survives : 1;
    const trapped = state.traps.some((trap) => trap.area === card && trap.owner !== kit.seat);
    const stays = enters * survives * (trapped ? 0.7 : 1);
    const worth = stays * bestReward(game, kit, goals, area) - (1 - stays);
    if (worth > best.worth) best = { area, worth };
  }
  const { area, worth } = best;
  const goal = area && goals.find((each) => canTryAt(each, area) && attemptWorth(game, kit, each, area) >= worth);
  return { area: area?.id ?? null, worth, goal: goal ?? undefined };
}

/** It goes by all the final missions, since the party does not know which one is hidden. */
export function wouldReveal(game: Game, kit: Kit): boolean {
  const readiness = mean(game.set.data.finals, ({ steps }) => passOdds(game, kit, steps[0]?.tasks ?? [], null));
  return readiness >= 0.6 - Math.max(0, game.state.round - 8) * 0.06;
}

export function attackLead(game: Game, seat: Seat, rival: Seat): number {
  const strength = (of: Seat): number => totalOf(game, of, "combat").value;
  const hidden = game.party(rival).hand.length * 0.9;
  return strength(seat) - strength(rival) + (readKit(game, seat).held.combat - hidden) / 2;
}

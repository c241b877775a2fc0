import type { AreaCard, Task } from "../../cards/schema/card";
import type { Game } from "../../engine/game";
import { passedAt, tasksFor } from "../../engine/missions";
import { checkOdds, fightOdds } from "../../odds";
import type { Goal } from "../situation";
import { type Kit, localBonus } from "./kit";

/** Of getting through one encounter. */
const ENCOUNTER_ODDS = 0.9;
/** From this lead either way, the dice no longer matter. */
const DECISIVE = 6;
const WINS = Array.from({ length: 2 * DECISIVE + 1 }, (_, at) => fightOdds(at - DECISIVE, "creature").win);

/** Against a creature. */
export function winOdds(lead: number): number {
  return WINS[Math.max(-DECISIVE, Math.min(DECISIVE, Math.round(lead))) + DECISIVE] ?? 0;
}

export function finalGoal(game: Game, { seat }: Kit): Goal {
  const { final } = game.state;
  return { card: game.set.final(final), passedAt: passedAt(game, seat, final) };
}

/** The missions that a party has yet to complete. */
export function missionGoals({ set, state }: Game, { party }: Kit): Goal[] {
  const goals: Goal[] = party.secretMissions.map((id) => ({ card: set.mission(id), passedAt: [] }));
  for (const { card, completed, passedAt } of party.missions) {
    if (!completed && card !== state.final) goals.push({ card: set.mission(card), passedAt });
  }
  return goals;
}

export function nextTasks({ card, passedAt }: Goal): readonly Task[] {
  return card.steps[passedAt.length]?.tasks ?? [];
}

export function priceOf(tasks: readonly Task[]): number {
  let price = 0;
  for (const task of tasks) if (task.do === "pay") price += task.count;
  return price;
}

/** The chance of passing tasks in this round, spending the whole hand if need be. */
export function passOdds(game: Game, kit: Kit, tasks: readonly Task[], area: AreaCard | null): number {
  const { lasting, boost, held, party } = kit;
  const price = priceOf(tasks);
  if (price > party.hand.length) return 0;
  const kept = price === 0 ? 1 : Math.sqrt(1 - price / party.hand.length);
  let fights = 0;
  for (const task of tasks) if (task.do === "fight") fights++;
  let odds = 1;
  for (const task of tasksFor(tasks, game.state.parties.length)) {
    if (task.do === "encounters") odds *= ENCOUNTER_ODDS ** task.count;
    if (task.do === "check") {
      const speed = lasting.speed + boost.speed + held.speed + localBonus(game, kit, "speed", area);
      odds *= checkOdds(Math.round(speed), task.over);
    }
    if (task.do === "fight") {
      const combat = lasting.combat + boost.combat + localBonus(game, kit, "combat", area, task.kind);
      odds *= winOdds(combat + (held.combat * kept) / fights - task.combat);
    }
  }
  return odds;
}

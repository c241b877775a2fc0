import { attackWorth } from "../../../bots/fights";
import { attemptWorth, savingFor, taskOdds } from "../../../bots/missions";
import type { Goal, Side, Situation } from "../../../bots/situation";
import type { AreaCard } from "../../../cards/schema/card";
import { itemAt } from "../../../engine/lists";
import { fightOdds } from "../../../odds";
import { tableLead } from "../odds";

// The least odds at which the bot would go ahead, found by asking it about a party a little weaker or stronger.

/** What a deed would be worth at some odds. */
export interface Point {
  odds: number;
  worth: number;
}

/** A round figure between the best odds that are not worth `needed` and the worst that are. Null if none are. */
export function breakEven(points: readonly Point[], needed: number): number | null {
  const enough = points.findIndex(({ odds, worth }) => odds > 0 && worth > needed);
  if (enough < 0) return null;
  const high = itemAt(points, enough).odds;
  const low = points[enough - 1]?.odds ?? 0;
  return 5 * Math.max(1, Math.min(Math.floor(high * 20), Math.round((high + low) * 10)));
}

const SHIFTS = [-9, -7, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 7, 9, 12, 16];

/** From the worst odds to the best. The seat is taken to have the cards that the step costs. */
export function attemptPoints(s: Situation, goal: Goal, area: AreaCard): Point[] {
  const { tasks } = itemAt(goal.card.steps, goal.passedAt.length);
  const price = savingFor({ ...s.me, completed: 0, goals: [goal] });
  const side = price > s.me.party.handSize ? { ...s.me, party: { ...s.me.party, handSize: price } } : s.me;
  return SHIFTS.map((shift) => {
    const by = { combat: shift, speed: shift };
    return { odds: taskOdds(s, side, tasks, area, by).pass, worth: attemptWorth(s, side, goal, area, by) };
  });
}

const LEADS = [-1, 0, 1, 2, 3, 4, 5, 6];

/** From the worst odds to the best, were the rival in the seat's area. */
export function attackPoints(s: Situation, rival: Side): Point[] {
  const { me } = s;
  const now = tableLead(me, rival, me.area);
  return LEADS.map((lead) => {
    const met = { ...rival, area: me.area, base: { ...rival.base, combat: rival.base.combat + now - lead } };
    return { odds: fightOdds(tableLead(me, met, me.area), "party").win, worth: attackWorth(s, met) };
  });
}

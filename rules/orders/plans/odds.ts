import { canTryAt, taskOdds } from "../../bots/missions";
import { type Side, type Situation, sideAt } from "../../bots/situation";
import { NO_SHIFT, statIn } from "../../bots/strength";
import type { AreaCard } from "../../cards/schema/card";
import type { CardId } from "../../cards/schema/terms";
import type { Seat } from "../../engine/state";
import { fightOdds } from "../../odds";
import type { Danger } from "../plan";

// What the conditions of orders are measured by.

/** The attacker's lead in Combat as the table shows it, with no card played by either side. */
export function tableLead(attacker: Side, defender: Side, area: AreaCard | null): number {
  return (
    statIn(attacker, "combat", { area, role: "attacker" }) - statIn(defender, "combat", { area, role: "defender" })
  );
}

export function attackOdds(s: Situation, rival: Seat): number {
  return fightOdds(tableLead(s.me, sideAt(s, rival), s.me.area), "party").win;
}

/** Of passing a mission's next step in an area, counting the owner's combat cards. Null where it cannot be tried. */
export function missionOdds(s: Situation, mission: CardId, area: AreaCard): number | null {
  const goal = s.me.goals.find(({ card }) => card.id === mission);
  const tasks = goal?.card.steps[goal.passedAt.length]?.tasks;
  if (!goal || !tasks || !canTryAt(goal, area)) return null;
  return taskOdds(s, s.me, tasks, area, NO_SHIFT).pass;
}

/** Odds are compared as they are shown, to the nearest percent. */
export function isEnough(odds: number, percent = 0): boolean {
  return Math.round(odds * 100) >= percent;
}

/** R6.2 */
function couldBeat(rival: Side, me: Side, area: AreaCard): boolean {
  return (
    Math.abs(rival.party.characters.length - me.party.characters.length) <= 1 &&
    !rival.party.lostTurn &&
    tableLead(rival, me, area) > 0
  );
}

export function isPresent({ open, me, rivals }: Situation, danger: Danger, area: AreaCard): boolean {
  switch (danger) {
    case "trap":
      return open.traps.some((trap) => trap.area === area.id && trap.owner !== me.seat);
    case "rival":
      return rivals.some((rival) => rival.area === area);
    case "strongerRival":
      return rivals.some((rival) => rival.area === area && couldBeat(rival, me, area));
    case "guardian":
      return open.areas.some(({ card, guardian }) => card === area.id && guardian !== null);
  }
}

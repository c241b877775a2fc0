import { fitsStep } from "../cards/card-set";
import type { AreaCard, Task } from "../cards/schema/card";
import { tasksFor } from "../engine/missions";
import { checkOdds, fightOdds } from "../odds";
import { powersWorth } from "./cards";
import { Memo } from "./memo";
import { reserve } from "./reserve";
import type { Goal, Side, Situation } from "./situation";
import { NO_SHIFT, type Shift, statIn } from "./strength";
import { deathCost } from "./typical";
import { mean, most, sum, WORTH } from "./worth";

export interface TaskOdds {
  pass: number;
  death: number;
}

/** The chance of getting through one encounter, for a party that is ready for missions. */
const ENCOUNTER_ODDS = 0.88;

/** Combat cards are counted on, and shared out between the fights. */
export function taskOdds(s: Situation, side: Side, tasks: readonly Task[], area: AreaCard | null, by: Shift): TaskOdds {
  const setting = { area, attempting: true };
  const fights = tasks.filter((task) => task.do === "fight").length;
  const kept = Math.max(0, 1 - payment(tasks) / Math.max(1, side.party.handSize));
  const odds = { pass: 1, death: 0 };
  for (const task of tasksFor(tasks, s.open.parties.length)) {
    if (task.do === "pay") odds.pass *= Number(side.party.handSize >= task.count);
    if (task.do === "encounters") odds.pass *= ENCOUNTER_ODDS ** task.count;
    if (task.do === "check") odds.pass *= checkOdds(statIn(side, "speed", setting) + by.speed, task.over);
    if (task.do === "fight") {
      const against = { area, attempting: true, foe: task.kind };
      const cards = Math.round((reserve(s, side, "combat", "combat", against) * Math.sqrt(kept) * 0.9) / fights);
      const fight = fightOdds(statIn(side, "combat", against) + by.combat + cards - task.combat, "creature");
      odds.death += odds.pass * fight.death;
      odds.pass *= fight.win;
    }
  }
  return odds;
}

function payment(tasks: readonly Task[]): number {
  return sum(tasks, (task) => (task.do === "pay" ? task.count : 0));
}

/** How many advantages the side should hold back for the next step of a goal that matters. */
export function savingFor(side: Side): number {
  const pressing = side.goals.filter(({ card }) => card.kind === "final" || side.completed === 0);
  return most(pressing, ({ card, passedAt }) => payment(card.steps[passedAt.length]?.tasks ?? []));
}

const prizes = new Memo<number>();

/** What passing the goal's next step is worth: its share of the prize, if the steps after it are within reach. */
export function stepPrize(s: Situation, side: Side, goal: Goal): number {
  return prizes.get(side, goal.card.id, () => shareOfPrize(s, side, goal));
}

function shareOfPrize(s: Situation, side: Side, { card, passedAt }: Goal): number {
  const later = card.steps.slice(passedAt.length + 1);
  if (card.kind === "final") {
    const roundsLeft = (s.open.crisisRound ?? Number.POSITIVE_INFINITY) - s.open.round;
    return later.length > roundsLeft ? 0 : WORTH.win / (later.length + 1);
  }
  const prize = powersWorth(s, side, card.bonus) * 1.5 + (side.completed === 0 ? WORTH.firstMission : 0);
  // The party will have grown a little by then, and can save up for a payment.
  const grown = { combat: 1, speed: 1 };
  const unpaid = later.flatMap(({ tasks }) => tasks.filter((task) => task.do !== "pay"));
  return (prize * taskOdds(s, side, unpaid, null, grown).pass) / (later.length + 1);
}

export function canTryAt({ card, passedAt }: Goal, area: AreaCard): boolean {
  const step = card.steps[passedAt.length];
  if (!step || !fitsStep(area, step)) return false;
  if (card.route === "tour") return !passedAt.includes(area.id);
  return card.route !== "hold" || passedAt.every((id) => id === area.id);
}

export function attemptWorth(s: Situation, side: Side, goal: Goal, area: AreaCard, by: Shift): number {
  const tasks = goal.card.steps[goal.passedAt.length]?.tasks ?? [];
  const { pass, death } = taskOdds(s, side, tasks, area, by);
  // A long shot also burns the cards that a better try would need.
  const spent = payment(tasks) * 0.7 + (tasks.some((task) => task.do === "fight") ? (1 - pass) * 2 : 0);
  return pass * stepPrize(s, side, goal) - death * deathCost(side) - spent;
}

/** How a side would fare against a final mission that nobody has seen. */
function readiness(s: Situation, side: Side): number {
  const steps = s.set.data.finals.flatMap((final) => final.steps);
  return mean(steps, ({ tasks }) => taskOdds(s, side, tasks, null, NO_SHIFT).pass);
}

/** R8.1. Revealing starts the Crisis clock, so it waits until the bot is ready, or at least the readiest. */
export function shouldReveal(s: Situation): boolean {
  const mine = readiness(s, s.me);
  const qualified = s.rivals.filter(({ completed }) => completed > 0);
  // With nobody close behind there is time to grow, and no reason to risk a Crisis that nobody passes.
  if (most(s.rivals, (rival) => readiness(s, rival)) < mine / 3 && s.open.round < 16) return mine >= 0.85;
  const bar = mine >= most(qualified, (rival) => readiness(s, rival)) ? 0.5 : 0.65;
  // Waiting is worth less and less, since parties stop growing.
  return mine >= bar - Math.max(0, s.open.round - 8) * 0.06;
}

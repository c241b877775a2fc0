import { fitsStep } from "../../cards/card-set";
import type { Game } from "../../engine/game";
import { tasksFor } from "../../engine/missions";
import type { Seat } from "../../engine/state";
import { PARTY_LIMIT } from "../../engine/totals";
import { canTryAt } from "../missions";
import type { Goal } from "../situation";
import { most } from "../worth";
import { type Kit, localBonus, readKit } from "./kit";
import { finalGoal, missionGoals, nextTasks, passOdds } from "./quests";
import type { Features } from "./weights";

/** About what a recruit adds. */
const RECRUIT = { combat: 3.2, speed: 2.4 };
/** Rounds that it takes to make up for one point, or one card, that a step lacks. */
const DELAY = { combat: 0.3, speed: 0.3, card: 0.5 };
/** A party that is further off than this is simply far off. */
const FAR = 14;

/** Close to `max(0, points)`, but the dice blur the corner. */
function lack(points: number): number {
  return (points + Math.sqrt(points * points + 4)) / 2;
}

/** About how many rounds a goal would take a party that has filled up, and has `share` of its hand to spend on it. */
function roundsFor(game: Game, kit: Kit, { card, passedAt }: Goal, share: number): number {
  const { set, state } = game;
  const missing = PARTY_LIMIT - kit.party.characters.length;
  let [combat, speed, cards, rounds] = [0, 0, 0, 0];
  for (const step of card.steps.slice(passedAt.length)) {
    const placed = card.kind === "final" || state.areas.some((area) => fitsStep(set.area(area.card), step));
    rounds += placed ? 1 : 2;
    for (const task of tasksFor(step.tasks, state.parties.length)) {
      if (task.do === "pay") cards += task.count;
      else if (task.do === "encounters") rounds += 0.1 * task.count;
      else if (task.do === "check") speed += lack(task.over - 1.5 - kit.lasting.speed - missing * RECRUIT.speed);
      else {
        const own = kit.lasting.combat + missing * RECRUIT.combat + localBonus(game, kit, "combat", null, task.kind);
        combat += lack(task.combat + 2 - own);
      }
    }
  }
  const { length } = kit.party.hand;
  const kept = share * Math.max(0.3, 1 - cards / Math.max(1, length));
  rounds += DELAY.combat * lack(combat - kept * kit.held.combat - kit.boost.combat);
  rounds += DELAY.speed * lack(speed - kept * kit.held.speed - kit.boost.speed);
  return Math.min(FAR, rounds + DELAY.card * Math.max(0, cards - share * length));
}

/** The chance of passing a goal's next step in this round, in the best area for it. */
function oddsNow(game: Game, kit: Kit, goal: Goal): number {
  return most(game.state.areas, ({ card, guardian }) => {
    const area = game.set.area(card);
    return canTryAt(goal, area) ? passOdds(game, kit, nextTasks(goal), area) * (guardian ? 0.9 : 1) : 0;
  });
}

const stepsLeft = ({ card, passedAt }: Goal): number => card.steps.length - passedAt.length;

/** What tells how a party stands in the race, at the start of a round. All of it comes from the cards' data. */
export function featuresOf(game: Game, seat: Seat): Features {
  const { set, state } = game;
  const kit = readKit(game, seat);
  const { party, lasting, held } = kit;
  const qualified = Number(kit.completed > 0);
  const revealed = Number(state.crisisRound !== null);
  const missions = missionGoals(game, kit);
  const final = finalGoal(game, kit);
  const missing = PARTY_LIMIT - party.characters.length;

  const nearest = Math.min(FAR, ...missions.map((goal) => roundsFor(game, kit, goal, 1)));
  const missionOdds = most(missions, (goal) => oddsNow(game, kit, goal) / stepsLeft(goal));
  const toQualify = qualified ? 0 : nearest;
  const toFinish = roundsFor(game, kit, final, qualified ? 1 : 0.4);
  const toWin = toQualify + toFinish + missing * 0.8;
  const finalOdds = qualified * revealed && oddsNow(game, kit, final);
  const roundsLeft = state.crisisRound === null ? FAR : state.crisisRound - state.round + 1;
  const { crisisTasks } = set.final(state.final);
  const crisisOdds = revealed && passOdds(game, kit, crisisTasks, null) * (qualified || missionOdds);
  const inTime =
    revealed && stepsLeft(final) + 1 - qualified <= roundsLeft ? 1 / (1 + Math.exp((toWin - roundsLeft) / 1.5)) : 0;
  const leads = Number(state.order[0] === seat);
  const early = 1 - revealed;
  return {
    missing,
    combat: lasting.combat,
    earlyCombat: early * lasting.combat,
    earlyHand: early * party.hand.length,
    earlyMissing: early * missing,
    hand: party.hand.length,
    heldCombat: held.combat,
    qualified,
    toQualify,
    missionOdds: (1 - qualified) * missionOdds,
    logToWin: Math.log(toWin),
    lateLogToWin: revealed * Math.log(toWin),
    lateQualified: revealed * qualified,
    finalSteps: final.passedAt.length / final.card.steps.length,
    winningOdds: stepsLeft(final) === 1 ? finalOdds : 0,
    winningFirst: stepsLeft(final) === 1 ? finalOdds * leads : 0,
    leads,
    lateLeads: revealed * leads,
    inTime,
    crisisOdds: crisisOdds / roundsLeft,
    crisisQualified: (revealed * qualified) / roundsLeft,
  };
}

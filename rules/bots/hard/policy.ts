import type { CardId } from "../../cards/schema/terms";
import type { Game } from "../../engine/game";
import type { Menu } from "../../engine/menus/menu";
import { actionOf, isPlay } from "../../engine/plays";
import type { Choice } from "../../engine/prompt";
import type { Seat } from "../../engine/state";
import { readKit } from "./kit";
import { liftOf } from "./lifts";
import { nextTasks, passOdds } from "./quests";
import { playScore, readPlay } from "./tactics";
import { attackLead, planMove, prizeOf, rewardScorer, wouldReveal } from "./turns";

type Scorer = (choice: Choice) => number;

/** For what does not use up the turn. */
const FIRST = 100;
/** What an area off the top of the deck is taken to be worth. */
const UNSEEN_AREA = 3;

function keepWorth(game: Game, seat: Seat, id: CardId): number {
  const card = game.set.card(id);
  if (card.kind !== "advantage") return "skills" in card ? card.combat + card.speed / 2 : 0;
  const { combat, speed, cards, reroll } = liftOf(game, seat, actionOf(card).effects, "attempt");
  return combat + speed / 2 + cards + reroll;
}

function movementScorer(game: Game, seat: Seat): Scorer {
  const kit = readKit(game, seat);
  const { area, worth, goal } = planMove(game, kit);
  return (choice) => {
    if (choice.do === "move") return choice.area === area ? worth : -1;
    if (choice.do === "seek") return choice.area === null ? UNSEEN_AREA : -1;
    if (choice.do === "reveal") return wouldReveal(game, kit) ? 2 * FIRST : -1;
    if (!isPlay(choice)) return 0.5;
    const read = readPlay(game, seat, choice);
    if (!read) return -1;
    const odds = (combat: number, speed: number): number =>
      goal ? passOdds(game, { ...kit, held: { combat, speed } }, nextTasks(goal), null) * prizeOf(kit, goal) : 0;
    const others = Math.max(0, kit.held.combat - read.lift.combat);
    const gain = read.gain + odds(others + read.lift.combat, read.lift.speed) - odds(others, 0);
    return gain > 0 ? FIRST + gain : -1;
  };
}

/** Speed if a check is what the party has in mind, and otherwise Combat. */
function wantsSpeed(game: Game, seat: Seat): boolean {
  const { stack, phase } = game.state;
  if (stack.some(({ kind }) => kind === "fight")) return false;
  const goal = phase === "movement" ? planMove(game, readKit(game, seat)).goal : undefined;
  const tasks = goal ? nextTasks(goal) : stack.findLast((frame) => frame.kind === "attempt")?.tasks;
  return stack.some(({ kind }) => kind === "roll") || (tasks ?? []).some((task) => task.do === "check");
}

function scorerFor(game: Game, seat: Seat, { question }: Menu): Scorer {
  const onCard = (sign: number): Scorer => {
    return (choice) => ("card" in choice && choice.card ? sign * keepWorth(game, seat, choice.card) : -FIRST);
  };
  switch (question.kind) {
    case "movement":
      return movementScorer(game, seat);
    case "reward":
      return rewardScorer(game, seat);
    case "hire":
    case "takeAdvantage":
    case "reclaim":
    case "target":
      return onCard(1);
    case "discard":
    case "cost":
    case "pickCharacter":
    case "payer":
      return onCard(-1);
    case "branch": {
      const stat = wantsSpeed(game, seat) ? "speed" : "combat";
      return (choice) => {
        const lift = liftOf(game, seat, (choice.do === "branch" && question.branches[choice.index]) || [], "now");
        return lift[stat] + lift.cards;
      };
    }
    default:
      return (choice) => {
        if (isPlay(choice)) return playScore(game, seat, choice);
        if (choice.do === "attack") return attackLead(game, seat, choice.seat) - 0.5;
        return choice.do === "steal" || choice.do === "explore" ? 0.01 : -1;
      };
  }
}

/** How everyone plays in a playout: in microseconds, straight from the sampled state. It never backs out or trades. */
export function quickPicks(game: Game, seat: Seat, menu: Menu): Choice[] {
  const { choices, count = 1 } = menu;
  if (choices.length <= count) return choices;
  const score = scorerFor(game, seat, menu);
  return choices
    .filter((choice) => choice.do !== "back" && (choice.do !== "reveal" || menu.question.kind === "movement"))
    .map((choice) => ({ choice, worth: choice.do === "pass" ? 0 : score(choice) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, count)
    .map(({ choice }) => choice);
}

import { canTryAt, stepPrize } from "../../../bots/missions";
import { rewardWorth } from "../../../bots/rewards";
import type { Goal, Situation } from "../../../bots/situation";
import { NO_SHIFT } from "../../../bots/strength";
import { most, WORTH } from "../../../bots/worth";
import type { AreaCard } from "../../../cards/schema/card";
import type { CardId } from "../../../cards/schema/terms";
import { rewardChoices } from "../../../engine/menus/turns";
import type { Order } from "../../plan";
import { isEnough, missionOdds } from "../odds";
import type { Rehearsal } from "./rehearsal";
import { attemptPoints, breakEven } from "./thresholds";

/** The best reward of an area, missions aside. */
export function plainReward({ game, seat }: Rehearsal, s: Situation, area: AreaCard): number {
  const choices = rewardChoices(game, seat, area.id).filter((choice) => choice.do !== "attempt");
  return most(choices, (choice) => rewardWorth(s, s.me, area, choice, NO_SHIFT));
}

interface Attempt {
  card: CardId;
  percent: number;
  /** Whether it ranks below recruiting. */
  yields: boolean;
  worth: number;
}

/** Each mission is weighed against the other rewards of the area where it would most likely be tried. */
function attemptOf(rehearsal: Rehearsal, s: Situation, goal: Goal, likely: readonly CardId[]): Attempt[] {
  const card = goal.card.id;
  const area = [...likely.map((id) => s.set.area(id)), ...s.set.areas].find((each) => canTryAt(goal, each));
  if (!area) return [];
  const points = attemptPoints(s, goal, area);
  const odds = missionOdds(s, card, area) ?? 0;
  const plain = plainReward(rehearsal, s, area);
  const outright = breakEven(points, plain);
  // One that is not worth a recruit may still be worth more than cards, in an area that has no recruit.
  const yields = plain >= WORTH.character && (outright === null || !isEnough(odds, outright));
  const percent = yields ? breakEven(points, WORTH.turn) : outright;
  return percent ? [{ card, percent, yields, worth: stepPrize(s, s.me, goal) * Math.max(percent / 100, odds) }] : [];
}

/** `likely` are the areas that the party may be in by then, the likeliest first. */
export function suggestRewards(rehearsal: Rehearsal, likely: readonly CardId[]): Order[] {
  const outcomes = rehearsal.eitherWay("reward");
  const attempts = outcomes
    .flatMap((s) => s.me.goals.flatMap((goal) => attemptOf(rehearsal, s, goal, likely)))
    .filter(({ card }, at, all) => all.findIndex((other) => other.card === card) === at)
    .sort((a, b) => b.worth - a.worth);
  const tried = (late: boolean): Order[] =>
    attempts.filter(({ yields }) => yields === late).map(({ card, percent }) => ({ do: "attempt", card, percent }));

  const [s] = outcomes;
  const { area } = s.me;
  const offered = s.view.prompt?.options.map(({ choice }) => choice) ?? [];
  const worthHere = (verb: Order["do"]): number =>
    most(offered, (choice) => (area && choice.do === verb ? rewardWorth(s, s.me, area, choice, NO_SHIFT) : 0));
  const prefersSpecial = worthHere("draw") > 0 && worthHere("special") > worthHere("draw");
  const cards: Order[] = [{ do: "draw" }, { do: "special" }];
  return [
    ...tried(false),
    { do: "legend" },
    { do: "recruit" },
    ...tried(true),
    ...(prefersSpecial ? cards.toReversed() : cards),
  ];
}

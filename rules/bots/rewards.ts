import type { AreaCard } from "../cards/schema/card";
import type { Choice } from "../engine/prompt";
import { PARTY_LIMIT } from "../engine/totals";
import { Memo } from "./memo";
import { attemptWorth, canTryAt, savingFor } from "./missions";
import { handRoom, type Side, type Situation } from "./situation";
import { NO_SHIFT, type Shift, statIn } from "./strength";
import { typicalWorth } from "./typical";
import { most, WORTH } from "./worth";

/** What a legend has over an ordinary recruit, once the advantage is paid. */
export const LEGEND_PREMIUM = 2.5;

function mayTakeLegend({ set, open }: Situation, { party }: Side): boolean {
  const ordinary = party.characters.filter(({ card }) => set.card(card).kind === "character");
  return ordinary.length === PARTY_LIMIT - 1 && party.handSize > 0 && open.deckSizes.legend > 0;
}

/** The rewards that a side could take in an area. */
function rewardsAt(s: Situation, side: Side, area: AreaCard): Choice[] {
  const { advantages, recruit, special } = area.rewards;
  const choices = side.goals
    .filter((goal) => canTryAt(goal, area))
    .map(({ card }): Choice => ({ do: "attempt", card: card.id }));
  if (advantages) choices.push({ do: "draw", count: advantages + statIn(side, "draw", { area }) });
  if (recruit && side.party.characters.length < PARTY_LIMIT) {
    choices.push({ do: mayTakeLegend(s, side) ? "legend" : "recruit" });
  }
  if (special) choices.push({ do: "special" });
  return choices;
}

export function rewardWorth(s: Situation, side: Side, area: AreaCard, choice: Choice, by: Shift): number {
  switch (choice.do) {
    case "recruit":
      return WORTH.character;
    case "legend":
      return WORTH.character + LEGEND_PREMIUM;
    case "draw":
      return Math.min(choice.count, handRoom(side)) * WORTH.card * (savingFor(side) > side.party.handSize ? 1.6 : 1.1);
    case "special":
      return typicalWorth(s, side, area.rewards.special) * (handRoom(side) > 0 ? 1 : 0.5);
    case "attempt": {
      const goal = side.goals.find(({ card }) => card.id === choice.card);
      return goal ? attemptWorth(s, side, goal, area, by) : 0;
    }
    default:
      return 0;
  }
}

const unshifted = new Memo<number>();

/** What a side stands to gain by still being in an area when rewards are taken. */
export function bestReward(s: Situation, side: Side, area: AreaCard | null, by: Shift = NO_SHIFT): number {
  if (!area || side.party.lostTurn) return 0;
  const work = (): number => most(rewardsAt(s, side, area), (choice) => rewardWorth(s, side, area, choice, by));
  return by.combat === 0 && by.speed === 0 ? unshifted.get(side, area.id, work) : work();
}

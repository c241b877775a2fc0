import { scorer } from "../../../bots/scoring";
import type { Situation } from "../../../bots/situation";
import { fightOdds } from "../../../odds";
import { MOST_ORDERS, type Order } from "../../plan";
import { steady } from "../judgement";
import { tableLead } from "../odds";
import { attackPoints, breakEven } from "./thresholds";

/** How much Combat, and how many characters, the gap between two parties may change by before they meet. */
const DRIFT = { combat: 3, size: 1 };

/** Every rival who could be worth attacking, the weakest first. */
export function suggestAttacks(s: Situation): Order[] {
  const { me } = s;
  return s.rivals
    .filter(({ party }) => Math.abs(party.characters.length - me.party.characters.length) <= 1 + DRIFT.size)
    .map((rival) => ({ rival, lead: tableLead(me, rival, me.area) }))
    .sort((a, b) => b.lead - a.lead)
    .flatMap(({ rival, lead }) => {
      const percent = breakEven(attackPoints(s, rival), 0);
      const isInReach = percent !== null && fightOdds(lead + DRIFT.combat, "party").win * 100 >= percent;
      return isInReach ? { do: "attack", seat: rival.seat, percent } : [];
    });
}

/** Saves what a mission cannot do without and, for a seat that may seek, ranks the areas from the least use. */
export function suggestAreas(s: Situation, maySeek: boolean): Order[] {
  const areas = s.open.areas.map(({ card }) => card);
  const saved = areas.filter((area) => {
    const score = scorer(s, { kind: "saveArea", area, seeker: s.me.seat }, steady);
    return s.me.hand.some((card) => score({ do: "discard", card }) > 0);
  });
  const spare = (maySeek ? areas : [])
    .map((area) => ({ area, score: scorer(s, { kind: "discardArea", area, areas }, steady)({ do: "pickArea", area }) }))
    .sort((a, b) => b.score - a.score);
  return [
    ...saved.map((area): Order => ({ do: "saveArea", area })),
    ...spare.map(({ area }): Order => ({ do: "discardArea", area })),
  ].slice(0, MOST_ORDERS);
}

import type { AreaCard } from "../cards/schema/card";
import { type FightOdds, fightOdds } from "../odds";
import { reserve } from "./reserve";
import { bestReward } from "./rewards";
import { handRoom, type Side, type Situation } from "./situation";
import { type Setting, statIn } from "./strength";
import { deathCost } from "./typical";
import { stakeIn, WORTH } from "./worth";

/** The odds of a fight before the dice, for a party that leads by `lead`, which need not be whole. */
export function oddsAt(lead: number, against: "party" | "creature"): FightOdds {
  return fightOdds(Math.round(lead), against);
}

/** R6.3: what a fight between parties is worth to the bot, given the odds at any lead. */
export function duel(s: Situation, rival: Side, odds: (lead: number) => FightOdds): (lead: number) => number {
  const { me } = s;
  const spite = -stakeIn(s, rival);
  const loot = rival.party.handSize > 0 ? WORTH.card * (1 + spite) : 0;
  const gain = (handRoom(me) > 0 ? loot : 0) + spite * bestReward(s, rival, rival.area);
  const loss = bestReward(s, me, me.area) + (me.party.handSize > 0 ? WORTH.card : 0);
  return (lead) => {
    const { win, lose, death } = odds(lead);
    return win * gain + odds(-lead).death * spite * deathCost(rival) - lose * loss - death * deathCost(me);
  };
}

/** Each side would spend about this much of what it holds. */
const COMMITTED = 0.5;
/** An attack tends to cost cards, and to be paid back. */
const RELUCTANCE = 0.7;

function attackersLead(s: Situation, attacker: Side, defender: Side, area: AreaCard | null): number {
  const strength = (side: Side, role: Setting["role"]): number =>
    statIn(side, "combat", { area, role }) + COMMITTED * reserve(s, side, "combat", "combat", { area, role });
  return strength(attacker, "attacker") - strength(defender, "defender");
}

export function attackWorth(s: Situation, rival: Side): number {
  return duel(s, rival, (lead) => oddsAt(lead, "party"))(attackersLead(s, s.me, rival, rival.area)) - RELUCTANCE;
}

/** What the bot can expect to lose by sharing an area with a rival, who attacks when clearly the stronger. */
export function threatFrom(s: Situation, rival: Side, reward: number): number {
  const lead = attackersLead(s, rival, s.me, rival.area);
  if (lead < 1) return 0;
  return oddsAt(lead, "party").win * (reward + WORTH.card) + oddsAt(-lead, "party").death * deathCost(s.me);
}

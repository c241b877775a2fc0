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

export function attackWorth(s: Situation, rival: Side): number {
  const strength = (side: Side, role: Setting["role"]): number => {
    const setting = { area: rival.area, role };
    return statIn(side, "combat", setting) + COMMITTED * reserve(s, side, "combat", "combat", setting);
  };
  const lead = strength(s.me, "attacker") - strength(rival, "defender");
  return duel(s, rival, (at) => oddsAt(at, "party"))(lead) - RELUCTANCE;
}

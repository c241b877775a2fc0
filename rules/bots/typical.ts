import type { Task } from "../cards/schema/card";
import type { Effect, Fate, Verb } from "../cards/schema/effect";
import type { Condition } from "../cards/schema/modifier";
import { PARTY_LIMIT } from "../engine/totals";
import { fightOdds } from "../odds";
import { expected, type Reading } from "./effects";
import { Memo } from "./memo";
import type { Side, Situation } from "./situation";
import { amountFor, holds, type Setting, type Shift, statIn } from "./strength";
import { mean, stakeIn, WORTH } from "./worth";

// What effects are worth on an ordinary day: the measure for cards that are kept, met later, or traded.

const weights = new Memo<Shift>();

/** The worth of a lasting point of each stat, which follows what the side's missions ask for. */
export function statWeights(s: Situation, side: Side): Shift {
  return weights.get(side, "", () => weighStats(s, side));
}

function weighStats(s: Situation, { goals }: Side): Shift {
  const { finalMission } = s.open;
  const quests = finalMission ? [s.set.final(finalMission)] : goals.map(({ card }) => card);
  const tasks: Task[] = quests.flatMap(({ steps }) => steps.flatMap((step) => step.tasks));
  const rolled = tasks.filter((task) => task.do === "check" || task.do === "fight");
  const checks = rolled.length === 0 ? 0.3 : mean(rolled, (task) => Number(task.do === "check"));
  return { combat: 1.45 - 0.4 * checks, speed: 0.4 + 0.7 * checks };
}

/** A boost that passes is worth this much of one that lasts. */
const PASSING = 0.3;
const FATE: Record<Fate, number> = { exhaust: -0.25, ready: 0.25, nullify: -1.5, kill: -WORTH.character };
const FIXED = { steal: 1.2, reclaim: 1.3, scout: 0.2, cancel: 0.3, reroll: 0.8, escape: 0.6, rescue: 0.3 } as const;

/** What a verb is worth to its subject. */
export function typicalPrice(s: Situation, verb: Verb, subject: Side, setting: Setting): number {
  switch (verb.do) {
    case "draw":
      return verb.count * WORTH.card * 0.8;
    case "recruit":
      return subject.party.characters.length < PARTY_LIMIT ? WORTH.character : 0;
    case "discard":
      return -Math.min(verb.count, subject.party.handSize) * (verb.random ? 1 : 0.6);
    case "boost":
      return amountFor(verb.amount, subject, setting) * statWeights(s, subject)[verb.stat] * PASSING;
    case "foe":
      return -verb.amount * PASSING;
    case "exhaust":
    case "ready":
    case "nullify":
    case "kill":
      return FATE[verb.do] * (verb.which === "all" ? subject.characters.length : 1);
    case "expel":
    case "loseTurn":
      return -WORTH.turn;
    case "move":
      return -0.3;
    case "encounters":
      return -0.3 * verb.count;
    case "fight": {
      const odds = fightOdds(statIn(subject, "combat", { ...setting, foe: verb.kind }) - verb.combat, "creature");
      return -odds.lose * WORTH.turn - odds.death * deathCost(subject);
    }
    default:
      return FIXED[verb.do];
  }
}

/** R1.7: a last character is replaced at once. */
export function deathCost({ party }: Side): number {
  return party.characters.length > 1 ? WORTH.character : 0;
}

/** How often a condition holds when it matters. */
export function typicalChance(when: Condition, side: Side): number {
  switch (when.is) {
    case "inArea":
      return 0.25 * Math.min(when.kinds.length, 4);
    case "fightingCreature":
      return when.kinds ? 0.25 : 0.85;
    case "fightingParty":
      return when.as ? 0.15 : 0.25;
    case "attempting":
      return 0.8;
    case "behind":
      return side.behind ? 0.8 : 0.3;
    default:
      return holds(when, side, { area: null }) ? 0.7 : 0.15;
  }
}

/** To `side`, whose card or encounter it is. */
export function typicalWorth(s: Situation, side: Side, effects: readonly Effect[] | undefined): number {
  if (!effects) return 0;
  const setting = { area: side.area ?? s.set.areas[0] ?? null };
  const other = [s.me, ...s.rivals].filter(({ seat }) => seat !== side.seat);
  const reading: Reading = {
    reader: side,
    setting,
    price: (verb, subject) => {
      const onRival = "which" in verb && verb.which === "target" && verb.do !== "ready";
      const weight = subject === side && !onRival ? 1 : Math.min(-0.5, stakeIn(s, subject));
      return weight * typicalPrice(s, verb, subject, setting);
    },
    chance: typicalChance,
    members: (who) => (who === "everyone" ? [side] : other.slice(0, 1)),
  };
  return expected(effects, side, reading);
}

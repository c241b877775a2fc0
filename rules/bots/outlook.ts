import { checkOdds, DEADLY_MARGIN, type FightOdds } from "../odds";
import { bestAreaWorth } from "./areas";
import { duel, oddsAt } from "./fights";
import { stepPrize, taskOdds } from "./missions";
import { bestReward } from "./rewards";
import { frameOf, type Side, type Situation, sideAt } from "./situation";
import { NO_SHIFT, type Setting, type Shift, statIn } from "./strength";
import { deathCost, typicalWorth } from "./typical";
import { stakeIn, WORTH } from "./worth";

/** What the matter in hand is worth to the bot, were one side's totals shifted. */
export type Outlook = (by: Shift) => number;

/** What a side is doing at this instant. */
export function settingNow(s: Situation, side: Side): Setting {
  const fight = frameOf(s, "fight");
  const setting: Setting = { area: side.area, attempting: frameOf(s, "attempt")?.seat === side.seat };
  if (fight?.against === side.seat) return { ...setting, role: "defender" };
  if (fight?.seat !== side.seat) return setting;
  return typeof fight.against === "number" ? { ...setting, role: "attacker" } : { ...setting, foe: fight.against.kind };
}

/** What a side loses if it is stopped now: the step that it is trying, or else this round's reward. */
export function atStake(s: Situation, side: Side): number {
  const attempt = frameOf(s, "attempt");
  if (attempt?.seat !== side.seat) return bestReward(s, side, side.area);
  const goal = side.goals.find(({ card }) => card.id === attempt.card);
  return goal && s.open.phase !== "crisis" ? stepPrize(s, side, goal) : WORTH.win;
}

function outcome(margin: number, against: "party" | "creature"): FightOdds {
  const draw = margin === 0 && against === "party";
  const win = margin >= 0 && !draw;
  return { win: Number(win), draw: Number(draw), lose: Number(margin < 0), death: Number(-margin >= DEADLY_MARGIN) };
}

function creatureOutlook(s: Situation, side: Side, lead: number, rolled: boolean): Outlook {
  const stake = atStake(s, side) + 0.3;
  return ({ combat }) => {
    const { lose, death } = (rolled ? outcome : oddsAt)(lead + combat, "creature");
    return stakeIn(s, side) * (-lose * stake - death * deathCost(side));
  };
}

function fightOutlook(s: Situation, side: Side): Outlook | null {
  if (!s.open.fight) return null;
  const { attacker, defender } = s.open.fight;
  const [own, other] = attacker.seat === side.seat ? [attacker, defender] : [defender, attacker];
  if (own.seat !== side.seat) return null;
  const rolled = own.die !== null;
  const lead = own.combat + (own.die ?? 0) - other.combat - (other.die ?? 0);
  if (other.seat === null) return creatureOutlook(s, side, lead, rolled);
  if (side !== s.me && other.seat !== s.me.seat) return () => 0;

  const sign = side === s.me ? 1 : -1;
  const rival = side === s.me ? sideAt(s, other.seat) : side;
  const worthAt = duel(s, rival, (at) => (rolled ? outcome : oddsAt)(at, "party"));
  return ({ combat }) => worthAt(sign * (lead + combat));
}

function checkOutlook(s: Situation, side: Side): Outlook | null {
  const roll = frameOf(s, "roll");
  if (roll?.scope.seat !== side.seat || roll.purpose.of !== "check") return null;
  const { over, pass, fail } = roll.purpose;
  const isTask = pass.length + fail.length === 0;
  const stake = isTask ? atStake(s, side) : typicalWorth(s, side, pass) - typicalWorth(s, side, fail);
  const [die] = roll.dice;
  return ({ speed }) => {
    const total = side.party.speed.value + speed;
    return stakeIn(s, side) * stake * (die === undefined ? checkOdds(total, over) : Number(total + die > over));
  };
}

function meetingOutlook(s: Situation, side: Side): Outlook | null {
  const met = frameOf(s, "encounter");
  const card = met?.seat === side.seat && met.step !== "discard" ? s.set.encounter(met.card) : null;
  if (card?.form !== "creature") return null;
  // R7.3
  if (card.level > (side.area?.level ?? card.level)) return () => 0;
  const combat = statIn(side, "combat", { ...settingNow(s, side), foe: card.creatureKind });
  return creatureOutlook(s, side, combat - card.combat - (met?.foeBonus ?? 0), false);
}

function attemptOutlook(s: Situation, side: Side): Outlook | null {
  const attempt = frameOf(s, "attempt");
  if (attempt?.seat !== side.seat) return null;
  const stake = stakeIn(s, side) * atStake(s, side);
  return ({ combat, speed }) =>
    stake * taskOdds(s, side, attempt.tasks, side.area, { combat: combat - attempt.foeBonus, speed }).pass;
}

function roundOutlook(s: Situation, side: Side): Outlook {
  const { phase, round, crisisRound, finalMission } = s.open;
  const mayMove = phase === "reset" || phase === "movement";
  const facesCrisis = finalMission && round === crisisRound && side.completed > 0;
  return (by) => {
    const crisis = facesCrisis ? taskOdds(s, side, s.set.final(finalMission).crisisTasks, null, by).pass : 0;
    const turn = mayMove ? bestAreaWorth(s, side, by) : bestReward(s, side, side.area, by);
    return stakeIn(s, side) * (turn + crisis * WORTH.win);
  };
}

/** The innermost matter that a side is in. */
export function outlookFor(s: Situation, side: Side): Outlook {
  const inner = fightOutlook(s, side) ?? checkOutlook(s, side) ?? meetingOutlook(s, side);
  return inner ?? attemptOutlook(s, side) ?? roundOutlook(s, side);
}

export function gainFrom(outlook: Outlook, stat: keyof Shift, amount: number): number {
  return amount === 0 ? 0 : outlook({ ...NO_SHIFT, [stat]: amount }) - outlook(NO_SHIFT);
}

import type { EventOf } from "../../engine/events";
import { isCreature, standingForm, sum, tradedGoods } from "../facts";
import type { EventLines } from "../language";
import type { Names } from "../names";
import { die, join, keyword, type Phrase, signed, t } from "../parts";
import { a, and, counted } from "./grammar";
import { goods, offerTerms } from "./prompts";
import { who, whoDoes, whom, whose } from "./seats";
import {
  advantages,
  aFoe,
  CRISIS,
  DURATIONS,
  EXPELLED,
  fateWord,
  GUARDIAN,
  LEGEND,
  SPEED_CHECK,
  STATS,
  TRAP,
} from "./terms";

const PHASES = {
  movement: "Movement",
  interaction: "Interaction",
  exploration: "Exploration",
  crisis: CRISIS,
} as const;
const RESULTS = { won: "beat", lost: "lost to", drawn: "drew with" } as const;
const FATES = { exhaust: "was exhausted", ready: "was readied", nullify: "was nullified", kill: "died" } as const;

function characterJoined(names: Names, { seat, card, how }: EventOf<"characterJoined">): Phrase {
  const [player, character] = [who(names, seat), names.card(card)];
  switch (how) {
    case "start":
      return t`${player} started with ${character}.`;
    case "recruit":
      return t`${player} ${keyword("recruit", "recruited")} ${character}.`;
    case "legend":
      return t`${player} ${keyword("recruit", "recruited")} a ${LEGEND}: ${character}.`;
    case "hire":
      return t`${player} hired ${character}.`;
    case "lastLost":
      return t`${player} had no characters left and drew ${character}.`;
  }
}

function paidBy(names: Names, payer: string | null): Phrase {
  return payer ? t`, ${keyword("exhaust", "exhausting")} ${names.card(payer)}` : "";
}

function played(names: Names, { seat, card, ability, payer, targetCard, targetSeat }: EventOf<"played">): Phrase {
  const owner = targetSeat === null ? "" : targetCard ? whose(names, targetSeat) : whom(names, targetSeat);
  const target = join([owner, targetCard ? names.card(targetCard) : ""], " ");
  const what = ability ? t`used ${names.card(card)}’s ability` : t`played ${names.card(card)}`;
  return t`${who(names, seat)} ${join([what, target], " on ")}${paidBy(names, payer === card ? null : payer)}.`;
}

function explored(names: Names, { seat, area, die: face, result }: EventOf<"explored">): Phrase {
  const met = result === "special" ? keyword("specialResult", "its special result") : counted(result, "encounter");
  return t`${who(names, seat)} explored ${names.card(area)} and rolled ${die(face)}: ${result === 0 ? "all quiet" : met}.`;
}

function fightDecided(names: Names, { seat, against, scores, result }: EventOf<"fightDecided">): Phrase {
  const foe = (): Phrase => {
    if ("seat" in against) return whom(names, against.seat);
    return isCreature(names, against.card)
      ? names.card(against.card)
      : `the ${names.creatureKind(against.creatureKind).one}`;
  };
  const [own, other] = scores;
  const onTie = result === "won" && own.value + own.die === other.value + other.die ? " on a tie" : "";
  return t`${who(names, seat)} ${RESULTS[result]} ${foe()}${onTie}: ${sum(own)} against ${sum(other)}.`;
}

function attempted(names: Names, { seat, card, step, steps, crisis }: EventOf<"attempted">): Phrase {
  if (crisis) return t`${who(names, seat)} faced the ${CRISIS} of ${names.card(card)}.`;
  return t`${who(names, seat)} attempted ${names.card(card)}${steps > 1 ? ` (step ${step} of ${steps})` : ""}.`;
}

export const eventLines: EventLines = {
  dealt: (names, { seat, missions, advantages: hand }) =>
    missions && hand
      ? t`${who(names, seat)} drew the missions ${goods(names, missions)}, and a starting hand of ${goods(names, hand)}.`
      : t`${who(names, seat)} drew secret missions and a starting hand.`,
  characterJoined,
  drew: (names, { seat, count, cards }) => t`${who(names, seat)} drew ${goods(names, cards ?? [], cards ? 0 : count)}.`,
  discarded: (names, { seat, cards }) => t`${who(names, seat)} discarded ${goods(names, cards)}.`,
  tookAdvantage: (names, { seat, card }) => t`${who(names, seat)} took ${names.card(card)} from the discards.`,
  stole: (names, { seat, from, card }) =>
    t`${who(names, seat)} stole ${card ? names.card(card) : advantages(1)} from ${whom(names, from)}.`,
  played,
  joined: (names, { seat, card }) => {
    const form = standingForm(names, card);
    return t`${who(names, seat)} joined ${a(keyword(form, form))}: ${names.card(card)}.`;
  },
  trapLaid: (names, { seat, area, payer, card }) =>
    t`${who(names, seat)} laid a ${TRAP}${card ? t` (${names.card(card)})` : ""} in ${names.card(area)}${paidBy(names, payer)}.`,
  trapSprung: (names, { seat, area, card, victims }) =>
    t`${whose(names, seat, "Your")} ${TRAP} in ${names.card(area)} sprang on ${and(victims.map((victim) => whom(names, victim)))}: ${names.card(card)}.`,
  cancelled: (names, { card, ability }) =>
    t`${names.card(card)}${ability ? "’s ability" : ""} was ${keyword("cancel", "cancelled")}.`,
  moved: (names, { seat, area }) => t`${who(names, seat)} moved to ${names.card(area)}.`,
  stayed: (names, { seat, area }) => t`${who(names, seat)} stayed in ${names.card(area)}.`,
  rested: (names, { seat, bonus }) =>
    t`${who(names, seat)} ${keyword("rest", "rested")}: ${signed(bonus)} Combat and ${signed(bonus)} Speed next round.`,
  sought: (names, { seat, area, fromDiscards }) =>
    fromDiscards
      ? t`${who(names, seat)} ${keyword("seek", "sought")} ${names.card(area)}, bringing it back from the discards.`
      : t`${who(names, seat)} ${keyword("seek", "sought")} a new area and found ${names.card(area)}.`,
  areaPicked: (names, { seat, area }) => t`${who(names, seat)} picked ${names.card(area)} to be discarded.`,
  areaSaved: (names, { seat, area, card }) =>
    t`${who(names, seat)} saved ${names.card(area)} by discarding ${names.card(card)}.`,
  areaDiscarded: (names, { area }) => t`${names.card(area)} was discarded to make room.`,
  expelled: (names, { seat, area }) =>
    t`${who(names, seat)} ${names.isViewer(seat) ? "were" : "was"} ${EXPELLED}${area ? t` from ${names.card(area)}` : ""}.`,
  lostTurn: (names, { seat }) => t`${who(names, seat)} ${keyword("loseTurn", "lost the rest of this round’s turns")}.`,
  scouted: (names, { seat, area, card }) =>
    t`${who(names, seat)} looked at the ${GUARDIAN} of ${names.card(area)}${card ? t`: ${names.card(card)}` : ""}.`,
  boosted: (names, { seat, card, stat, amount, during }) =>
    t`${names.card(card)} gave ${whom(names, seat)} ${signed(amount)} ${STATS[stat]} ${DURATIONS[during]}.`,
  foeChanged: (names, { seat, card, amount }) =>
    t`${names.card(card)} gave ${whose(names, seat)} foe ${signed(amount)} Combat.`,
  characterFate: (names, { seat, card, fate }) =>
    t`${whose(names, seat, "Your")} ${names.card(card)} ${fateWord(fate, FATES[fate])}.`,
  rescued: (names, { seat, card }) => t`${whose(names, seat, "Your")} ${names.card(card)} was saved from death.`,
  offered: (names, { seat, to, offer }) =>
    t`${who(names, seat)} offered ${whom(names, to)} a trade${offer ? t`: ${offerTerms(names, offer)}` : ""}.`,
  declined: (names, { seat, from }) => t`${who(names, seat)} declined ${whose(names, from)} offer.`,
  traded: (names, event) => {
    const [given, taken] = tradedGoods(event);
    return t`${who(names, event.seat)} traded with ${whom(names, event.to)}, giving ${goods(names, ...given)} for ${goods(names, ...taken)}.`;
  },
  explored,
  met: (names, { seat, card, guards }) =>
    t`${who(names, seat)} met ${names.card(card)}${guards ? t`, the ${GUARDIAN} of ${names.card(guards)}` : ""}.`,
  encounterIgnored: (names, { seat, card, why }) =>
    why === "level"
      ? t`${names.card(card)} was discarded with no effect: its level is above the area’s.`
      : t`${names.card(card)} was discarded before ${whom(names, seat)} could face it.`,
  attacked: (names, { seat, defender }) => t`${who(names, seat)} attacked ${whom(names, defender)}.`,
  foeAppeared: (names, { seat, card, creatureKind, combat }) =>
    t`${who(names, seat)} faced ${aFoe(names, creatureKind, combat)} from ${names.card(card)}.`,
  escaped: (names, { seat }) => t`${who(names, seat)} ${keyword("escape", "escaped")}.`,
  fightDecided,
  checked: (names, { seat, score, over, passed }) =>
    t`${who(names, seat)} ${passed ? "passed" : "failed"} a ${SPEED_CHECK}: ${sum(score)}, needing more than ${over}.`,
  rolled: (names, { seat, card, die: face }) => t`${who(names, seat)} rolled ${die(face)} for ${names.card(card)}.`,
  rerolled: (names, { seat, was, die: face, opposing }) =>
    t`${who(names, seat)} rerolled ${opposing ? "the opposing" : "a"} die: ${die(was)} became ${die(face)}.`,
  specialTaken: (names, { seat, area }) =>
    t`${who(names, seat)} took the ${keyword("specialReward", "EX reward")} of ${names.card(area)}.`,
  attempted,
  stepPassed: (names, { seat, card, step, steps }) =>
    t`${who(names, seat)} passed a step of ${names.card(card)} (${step} of ${steps}).`,
  attemptFailed: (names, { seat, card }) => t`${whose(names, seat, "Your")} attempt at ${names.card(card)} failed.`,
  progressLost: (names, { seat, card }) => t`${who(names, seat)} lost all progress on ${names.card(card)}.`,
  missionCompleted: (names, { seat, card }) => t`${who(names, seat)} completed ${names.card(card)}!`,
  gameBegan: (names, { areas }) => t`The game began with ${and(names.cards(areas))} in play.`,
  roundBegan: (names, { round, order }) =>
    t`Round ${round}: ${join(
      order.map((seat) => who(names, seat)),
      ", ",
    )}`,
  phaseBegan: (_, { phase }) => PHASES[phase],
  rolledOff: (names, { rolls }) =>
    t`Tied on Speed, ${and(rolls.map(({ seat, die: face }) => t`${whom(names, seat)} rolled ${die(face)}`))}.`,
  reshuffled: (_, { pile }) => `The ${pile} discards were shuffled into a new deck.`,
  finalRevealed: (names, { seat, card, crisisRound }) =>
    t`${seat === null ? "The final mission revealed itself" : t`${who(names, seat)} revealed the final mission`}: ${names.card(card)}. The ${CRISIS} comes after round ${crisisRound}.`,
  areaBroughtIn: (names, { area }) => t`${names.card(area)} entered play for the final mission.`,
  gameEnded: (names, { winner }) =>
    winner === null
      ? t`Nobody overcame the ${CRISIS}. Everybody loses.`
      : t`${whoDoes(names, winner, "win")} the game!`,
};

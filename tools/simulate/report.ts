import type { CardId, CardKind, CardSet } from "../../rules";
import type { BotName, Feature, Result } from "../../rules/simulation";
import { bySize, type Fairness, fairness } from "./fairness";
import { interval99, mean, median, percentile, share } from "./statistics";

/** How some games went. Shares run from 0 to 1. */
export interface Pace {
  games: number;
  medianRounds: number;
  p95Rounds: number;
  crisisShare: number;
  everybodyLostShare: number;
}

export interface BotFigures {
  bot: BotName;
  wins: number;
  shareOfGames: number;
  shareOfDecided: number;
  /** For the share of decided games. */
  interval99: [low: number, high: number];
}

export interface SizeFigures extends Pace {
  players: number;
  selfRevealedShare: number;
  /** By seat, of all games. */
  winShare: number[];
  /** Of the games in which a mission was completed. */
  firstToCompleteWinShare: number;
  medianFirstMissionRound: number;
  medianRevealRound: number;
  attacksPerGame: number;
  /** The share of games that saw each thing. */
  seenShare: Record<Feature, number>;
  bots: BotFigures[];
  finals: (Pace & { card: CardId })[];
}

export interface CardFigures {
  games: number;
  characters: Fairness[];
  /** `completedShare` is of the games in which the mission was dealt. */
  missions: (Fairness & { completedShare: number })[];
  neverPlayedOrMet: { card: CardId; kind: CardKind }[];
  /** For every card, the share of games in which it was played or met. */
  usedShare: Record<CardId, number>;
}

export interface Report extends CardFigures {
  sizes: SizeFigures[];
}

function paceOf(results: readonly Result[]): Pace {
  const rounds = results.map((result) => result.rounds);
  return {
    games: results.length,
    medianRounds: median(rounds),
    p95Rounds: percentile(rounds, 95),
    crisisShare: share(results, ({ reachedCrisis }) => reachedCrisis),
    everybodyLostShare: share(results, ({ winner }) => winner === null),
  };
}

function botFigures(results: readonly Result[]): BotFigures[] {
  const winners = results.flatMap(({ bots, winner }) => (winner === null ? [] : [bots[winner]]));
  return [...new Set(results[0]?.bots)].map((bot) => {
    const wins = winners.filter((winner) => winner === bot).length;
    const [shareOfGames, shareOfDecided] = [wins / results.length, wins / winners.length];
    return { bot, wins, shareOfGames, shareOfDecided, interval99: interval99(wins, winners.length) };
  });
}

function sizeFigures(results: readonly Result[]): SizeFigures {
  const players = results[0]?.bots.length ?? 0;
  const withMission = results.filter(({ completions }) => completions.length > 0);
  const seen = (feature: Feature): number => share(results, ({ counts }) => counts[feature] > 0);
  return {
    players,
    ...paceOf(results),
    selfRevealedShare: share(results, ({ reveal }) => reveal?.byItself === true),
    winShare: Array.from({ length: players }, (_, seat) => share(results, ({ winner }) => winner === seat)),
    firstToCompleteWinShare: share(withMission, ({ completions, winner }) => completions[0]?.seat === winner),
    medianFirstMissionRound: median(results.flatMap(({ completions }) => completions[0]?.round ?? [])),
    medianRevealRound: median(results.flatMap(({ reveal }) => reveal?.round ?? [])),
    attacksPerGame: mean(results.map(({ counts }) => counts.attack)),
    seenShare: {
      attack: seen("attack"),
      trade: seen("trade"),
      legend: seen("legend"),
      sprungTrap: seen("sprungTrap"),
      discardedArea: seen("discardedArea"),
    },
    bots: botFigures(results),
    finals: [...new Set(results.map(({ final }) => final))]
      .sort()
      .map((card) => ({ card, ...paceOf(results.filter(({ final }) => final === card)) })),
  };
}

function cardFigures(set: CardSet, results: readonly Result[]): CardFigures {
  const uses = set.cards.map(({ id, kind }) => ({ id, kind, used: share(results, ({ used }) => used.includes(id)) }));
  const completed = (mission: CardId): number =>
    results.filter(({ completions }) => completions.some(({ card }) => card === mission)).length;
  return {
    games: results.length,
    characters: fairness(results, ({ character }) => [character]),
    missions: fairness(results, ({ missions }) => missions).map((row) => ({
      ...row,
      completedShare: completed(row.card) / row.games,
    })),
    neverPlayedOrMet: uses.filter(({ used }) => used === 0).map(({ id, kind }) => ({ card: id, kind })),
    usedShare: Object.fromEntries(uses.map(({ id, used }) => [id, used])),
  };
}

/** Figures for each size of table, and those for cards pooled over all sizes. */
export function reportOn(set: CardSet, results: readonly Result[]): Report {
  return { sizes: bySize(results).map(sizeFigures), ...cardFigures(set, results) };
}

/** The figures for a single size of table go at the top level. */
export function asJson(report: Report): Report | (SizeFigures & CardFigures) {
  const { sizes, ...cards } = report;
  const [only] = sizes;
  return only && sizes.length === 1 ? { ...only, ...cards } : report;
}

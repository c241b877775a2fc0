import { interval99, mean, median, percentile, share, sum } from "../../tools/simulate/statistics";
import { type Count, PLAYERS, type Trial } from "./trial";

type Interval = [low: number, high: number];

/** The normal quantile for an interval of 99%. */
const Z = 2.576;

/** Every interval is of 99%. A figure that the games cannot give is NaN, which JSON prints as null. */
export interface Report {
  seed: number;
  games: number;
  visitsPerPlayerRound: number;
  visitsPerPlayerRoundInterval: Interval;
  visitsPerPlayerRoundUnplanned: number;
  /** Per player and round, largest first. They add up to `visitsPerPlayerRound`. */
  visitsByCause: Record<string, number>;
  visitsByCauseUnplanned: Record<string, number>;
  missedMomentsPerGame: number;
  plannerWinShare: number;
  plannerWinShareInterval: Interval;
  decidedGames: number;
  medianDays: number;
  medianDaysInterval: Interval;
  p90Days: number;
  medianDaysUnplanned: number;
  medianRounds: number;
  medianRoundsUnplanned: number;
  /** Of the games in which all four plan. */
  everybodyLostShare: number;
}

function playerRounds(counts: readonly Count[]): number {
  return PLAYERS * sum(counts.map(({ rounds }) => rounds));
}

function visitRate(counts: readonly Count[]): number {
  return sum(counts.map(({ causes }) => causes.length)) / playerRounds(counts);
}

/** For a ratio of sums, with each game as one sample. */
function rateInterval(counts: readonly Count[]): Interval {
  const rate = visitRate(counts);
  const squares = counts.map(({ causes, rounds }) => (causes.length - rate * PLAYERS * rounds) ** 2);
  const error = Math.sqrt((sum(squares) * counts.length) / (counts.length - 1)) / playerRounds(counts);
  return [rate - Z * error, rate + Z * error];
}

/** By the ranks between which the true median lies. */
function medianInterval(values: readonly number[]): Interval {
  const [low, high] = interval99(values.length / 2, values.length);
  return [percentile(values, low * 100), percentile(values, high * 100)];
}

function byCause(counts: readonly Count[]): Record<string, number> {
  const tally = new Map<string, number>();
  for (const cause of counts.flatMap(({ causes }) => causes)) tally.set(cause, (tally.get(cause) ?? 0) + 1);
  const all = playerRounds(counts);
  return Object.fromEntries([...tally].sort((a, b) => b[1] - a[1]).map(([cause, visits]) => [cause, visits / all]));
}

export function reportOn(seed: number, trials: readonly Trial[]): Report {
  const planned = trials.map((trial) => trial.planned);
  const unplanned = trials.map((trial) => trial.unplanned);
  const decided = trials.filter(({ plannerWon }) => plannerWon !== null);
  const wins = decided.filter(({ plannerWon }) => plannerWon).length;
  const days = planned.map((count) => count.days);
  return {
    seed,
    games: trials.length,
    visitsPerPlayerRound: visitRate(planned),
    visitsPerPlayerRoundInterval: rateInterval(planned),
    visitsPerPlayerRoundUnplanned: visitRate(unplanned),
    visitsByCause: byCause(planned),
    visitsByCauseUnplanned: byCause(unplanned),
    missedMomentsPerGame: mean(planned.map(({ missed }) => missed)),
    plannerWinShare: wins / decided.length,
    plannerWinShareInterval: interval99(wins, decided.length),
    decidedGames: decided.length,
    medianDays: median(days),
    medianDaysInterval: medianInterval(days),
    p90Days: percentile(days, 90),
    medianDaysUnplanned: median(unplanned.map((count) => count.days)),
    medianRounds: median(planned.map(({ rounds }) => rounds)),
    medianRoundsUnplanned: median(unplanned.map(({ rounds }) => rounds)),
    everybodyLostShare: share(trials, ({ winner }) => winner === null),
  };
}

import type { CardId } from "../../rules";
import type { Result } from "../../rules/simulation";
import { interval99, mean, share } from "./statistics";

/** The multiples of a fair win share between which a card is balanced. */
export const FAIR_RANGE = { low: 0.75, high: 1.25 } as const;

export interface Fairness {
  card: CardId;
  /** The games in which a seat began with it. */
  games: number;
  wins: number;
  timesFair: number;
  interval99: [low: number, high: number];
  /** Whether the interval lies wholly outside the fair range. */
  miss: boolean;
}

export function bySize(results: readonly Result[]): Result[][] {
  const sizes = new Set(results.map(({ bots }) => bots.length));
  return [...sizes].map((players) => results.filter(({ bots }) => bots.length === players));
}

/**
 * How often seats that began with each card won, best first. A seat's fair chance is the share of games that somebody
 * won at its size of table, divided by the players, so sizes can be pooled and the ratios average 1.
 */
export function fairness(
  results: readonly Result[],
  cardsOf: (start: Result["starts"][number]) => readonly CardId[],
): Fairness[] {
  const seats = bySize(results).flatMap((games) => {
    const decided = share(games, ({ winner }) => winner !== null);
    return games.flatMap(({ starts, winner }) =>
      starts.map((start, seat) => ({ cards: cardsOf(start), won: seat === winner, fair: decided / starts.length })),
    );
  });
  return [...new Set(seats.flatMap(({ cards }) => cards))]
    .sort()
    .map((card): Fairness => {
      const holders = seats.filter(({ cards }) => cards.includes(card));
      const [games, wins] = [holders.length, holders.filter(({ won }) => won).length];
      // When nobody ever won, there is nothing to be a multiple of.
      const fair = mean(holders.map((seat) => seat.fair)) || Number.NaN;
      const [least, most] = interval99(wins, games);
      const [low, high] = [least / fair, most / fair];
      const miss = high < FAIR_RANGE.low || low > FAIR_RANGE.high;
      return { card, games, wins, timesFair: wins / games / fair, interval99: [low, high], miss };
    })
    .sort((a, b) => b.timesFair - a.timesFair);
}

import { randomUUID } from "node:crypto";
import { seededRandom } from "../../rules/bots";
import type { EndedGame } from "../../server/history/file";

const FIRST_END = Date.parse("2024-01-01T00:00:00Z");
const SPAN_MS = 730 * 24 * 60 * 60_000;
/** So many games match each rare filter, and they are the oldest, where a scan would find them last. */
const RARE = 3;

/** Made-up results. The owner has seat 0 of every game. */
export interface Career {
  ownerId: string;
  /** Sits in half of the games. */
  friendId: string;
  /** Sat only in the oldest. */
  strangerId: string;
  /** Latest first. */
  games: EndedGame[];
}

/** Two years of games, whose number of opponents grows with their own. */
export function careerOf(ownerId: string, count: number): Career {
  const random = seededRandom(`history/${count}`);
  const below = (bound: number): number => Math.floor(random() * bound);
  const [friendId, strangerId] = [randomUUID(), randomUUID()];
  const others = Array.from({ length: Math.ceil(count / 10) }, () => randomUUID());

  const games = Array.from({ length: count }, (_, at): EndedGame => {
    const isRareWin = at >= RARE && at < 2 * RARE;
    const seatCount = isRareWin ? 5 : 2 + (at % 4);
    const owners: (string | null)[] = [ownerId];
    if (at < RARE) owners.push(strangerId);
    else if (random() < 0.5) owners.push(friendId);
    while (owners.length < seatCount) {
      const other = others[below(others.length)] ?? null;
      owners.push(random() < 0.3 || owners.includes(other) ? null : other);
    }
    // Wins are common, and so are tables of five, but not the two together.
    const hasWon = isRareWin || (seatCount < 5 && random() < 0.5);
    return {
      id: randomUUID(),
      seats: owners.map((id, index) => ({ index, ownerId: id, cover: null })),
      endedAt: new Date(FIRST_END + Math.floor((SPAN_MS * at) / count)),
      winner: at < RARE ? null : hasWon ? 0 : 1 + below(seatCount - 1),
    };
  });
  return { ownerId, friendId, strangerId, games: games.reverse() };
}

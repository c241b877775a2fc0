import type { EndedGame } from "../../server/history/file";
import { GAMES_PAGE } from "../../server/limits";
import type { Player } from "../support/player";
import type { Career } from "./games";
import { HISTORY, type HistoryAnswer, PAGE_SIZE } from "./query";

export interface PageToTime {
  name: string;
  variables: object;
  /** What it must show, worked out without the server. */
  gameIds: string[];
}

type Part = [filter: object, matches: (game: EndedGame) => boolean];

const WON: Part = [{ result: "WON" }, ({ winner }) => winner === 0];
const LOST: Part = [{ result: "LOST" }, ({ winner }) => winner !== 0];
const NO_WINNER: Part = [{ result: "EVERYBODY_LOST" }, ({ winner }) => winner === null];
const CANCELLED: Part = [{ result: "CANCELLED" }, ({ winner }) => winner === "cancelled"];
const [SINCE, UNTIL] = [new Date("2024-03-01T00:00+08:00"), new Date("2025-03-01T00:00+08:00")];
const A_YEAR: Part = [
  { from: "2024-03-01", to: "2025-02-28", timeZone: "Asia/Taipei" },
  ({ endedAt }) => endedAt >= SINCE && endedAt < UNTIL,
];
const tableOf = (seatCount: number): Part => [{ seatCount }, ({ seats }) => seats.length === seatCount];
const against = (opponentId: string): Part => [
  { opponentId },
  ({ seats }) => seats.some(({ ownerId }) => ownerId === opponentId),
];

export async function pagesOf(player: Player, { games, friendId, strangerId }: Career): Promise<PageToTime[]> {
  const idsFrom = (some: EndedGame[], at = 0): string[] => some.slice(at, at + PAGE_SIZE).map(({ id }) => id);
  const filtered = (name: string, ...parts: Part[]): PageToTime => ({
    name,
    variables: { first: PAGE_SIZE, filter: Object.assign({}, ...parts.map(([filter]) => filter)) },
    gameIds: idsFrom(games.filter((game) => parts.every(([, matches]) => matches(game)))),
  });
  const depth = games.length - 2 * PAGE_SIZE;
  const cursor = await cursorAfter(player, depth);
  return [
    filtered("first page"),
    { name: "deep page", variables: { first: PAGE_SIZE, after: cursor }, gameIds: idsFrom(games, depth) },
    {
      name: "deep page, going back",
      variables: { last: PAGE_SIZE, before: cursor },
      gameIds: idsFrom(games, depth - 1 - PAGE_SIZE),
    },
    filtered("won", WON),
    filtered("lost", LOST),
    filtered("opponent", against(friendId)),
    filtered("player count", tableOf(3)),
    filtered("dates", A_YEAR),
    filtered("all four filters", LOST, against(friendId), tableOf(5), A_YEAR),
    filtered("rare result", NO_WINNER),
    filtered("rare opponent", against(strangerId)),
    filtered("rare pair of common filters", WON, tableOf(5)),
    filtered("no match", CANCELLED),
  ];
}

async function cursorAfter(player: Player, games: number): Promise<string | null> {
  let after: string | null = null;
  for (let left = games; left > 0; left -= GAMES_PAGE.most) {
    const { history }: HistoryAnswer = await player.ask(HISTORY, { first: Math.min(left, GAMES_PAGE.most), after });
    after = history.pageInfo.endCursor;
  }
  return after;
}

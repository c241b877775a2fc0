import { graphql, type ResultOf, type VariablesOf } from "../_api/graphql";
import { type Cursor, type Filter, RESULTS } from "./address";

const PAGE_SIZE = 10;

export const HistoryQuery = graphql(`
  query History($filter: HistoryFilter, $first: Int, $after: String, $last: Int, $before: String) {
    history(filter: $filter, first: $first, after: $after, last: $last, before: $before) {
      nodes {
        id status round endedAt
        seats { index name isYou isBot cover }
        winner { name isYou }
      }
      pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
    }
    historyOpponents { id name }
  }
`);

export const OpponentQuery = graphql(`
  query HistoryOpponent($playerId: ID!) { profile(playerId: $playerId) { player { id name } } }
`);

export type HistoryPage = ResultOf<typeof HistoryQuery>["history"];
export type Opponent = ResultOf<typeof HistoryQuery>["historyOpponents"][number];

export function variablesFor(filter: Filter, cursor: Cursor | null): VariablesOf<typeof HistoryQuery> {
  return {
    ...cursor,
    [cursor && "before" in cursor ? "last" : "first"]: PAGE_SIZE,
    filter: {
      result: filter.result ? RESULTS[filter.result] : null,
      opponentId: filter.opponent || null,
      seatCount: Number(filter.players) || null,
      from: filter.from || null,
      to: filter.to || null,
      timeZone: filter.tz || null,
    },
  };
}

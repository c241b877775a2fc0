export const PAGE_SIZE = 10;

/** The page's own query, which a test holds this to. */
export const HISTORY = `
  query History($filter: HistoryFilter, $first: Int, $after: String, $last: Int, $before: String) {
    history(filter: $filter, first: $first, after: $after, last: $last, before: $before) {
      nodes { id status round endedAt seats { index name isYou isBot cover } winner { name isYou } }
      pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
    }
    historyOpponents { id name }
  }`;

export interface HistoryAnswer {
  history: { nodes: { id: string }[]; pageInfo: { endCursor: string } };
}

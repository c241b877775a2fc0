import { graphql, type ResultOf } from "../_api/graphql";
import { BankFields, SeatFields } from "../_clocks/documents";
import { TableFields } from "../_table/board/documents";
import { LogFields } from "../_table/live/documents";

const WatchedFields = graphql(
  `fragment WatchedFields on WatchedGame {
    id version status isPlayer cardSetId customSetName seatCount isPaused isUnattended serverTime
    clock { ...BankFields }
    seats { isHost ...SeatFields }
    waitingOn { index }
    winner { index }
    table { ...TableFields }
    log(last: 24) { ...LogFields }
  }`,
  [BankFields, SeatFields, TableFields, LogFields],
);

export type Watched = ResultOf<typeof WatchedFields>;

export const WatchedQuery = graphql("query Watched($code: String!) { watchedGame(code: $code) { ...WatchedFields } }", [
  WatchedFields,
]);

export const WatchedChanged = graphql(
  "subscription WatchedChanged($code: String!) { watchedGameChanged(code: $code) { ...WatchedFields } }",
  [WatchedFields],
);

export const EarlierWatchedLog = graphql(
  `query EarlierWatchedLog($code: String!, $before: String) {
    watchedGame(code: $code) { id status log(last: 100, before: $before) { ...LogFields } }
  }`,
  [LogFields],
);

import { graphql, type ResultOf } from "../_api/graphql";
import { SeatFields } from "../_clocks/documents";
import { TableFields } from "../_table/board/documents";
import { LineFields } from "../_table/narration/documents";

const OutlineFields = graphql(`
  fragment OutlineFields on Replay { length canChooseKnowledge rounds { round moment } momentOfLine(index: $line) }
`);

export const GameOutline = graphql(
  `query GameOutline($id: ID!, $line: Int!) {
    game(id: $id) { status cardSetId seats { ...SeatFields } replay { ...OutlineFields } }
  }`,
  [SeatFields, OutlineFields],
);

export const WatchedOutline = graphql(
  `query WatchedOutline($code: String!, $line: Int!) {
    game: watchedGame(code: $code) { status cardSetId seats { ...SeatFields } replay { ...OutlineFields } }
  }`,
  [SeatFields, OutlineFields],
);

const StretchFields = graphql(
  `fragment StretchFields on Replay {
    moments(from: $from, first: $first) { number table { ...TableFields } }
    log(upTo: $upTo, last: $last) { ...LineFields }
  }`,
  [TableFields, LineFields],
);

export const GameStretch = graphql(
  `query GameStretch($id: ID!, $seat: Int, $everything: Boolean, $from: Int!, $first: Int!, $upTo: Int!, $last: Int!) {
    game(id: $id) { replay(seat: $seat, everything: $everything) { ...StretchFields } }
  }`,
  [StretchFields],
);

export const WatchedStretch = graphql(
  `query WatchedStretch($code: String!, $from: Int!, $first: Int!, $upTo: Int!, $last: Int!) {
    game: watchedGame(code: $code) { replay { ...StretchFields } }
  }`,
  [StretchFields],
);

export type ReplayedGame = NonNullable<ResultOf<typeof GameOutline>["game"]>;
export type Outline = ResultOf<typeof OutlineFields>;
export type Stretch = ResultOf<typeof StretchFields>;

/** A player's game, or a spectator's link. */
export type Source = { id: string } | { code: string };

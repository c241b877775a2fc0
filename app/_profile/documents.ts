import { type FragmentOf, graphql, type ResultOf } from "../_api/graphql";

const GroupFields = graphql(`
  fragment GroupFields on GroupScore { games lastEndedAt members { playerId name isYou wins } }
`);

export const ProfileQuery = graphql(
  `query Profile($playerId: ID!) {
    profile(playerId: $playerId) {
      isYou
      player { id name }
      record { games won lost }
      botRecord { games won lost }
      headToHead { opponent { id name } games wins opponentWins }
      groups { ...GroupFields }
    }
  }`,
  [GroupFields],
);

export const GroupScoreQuery = graphql(
  `query GroupScore($gameId: ID!) { game(id: $gameId) { id groupScore { ...GroupFields } } }`,
  [GroupFields],
);

export type Group = FragmentOf<typeof GroupFields>;
export type Profile = ResultOf<typeof ProfileQuery>["profile"];

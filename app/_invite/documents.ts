import { graphql } from "../_api/graphql";

export const InviteQuery = graphql(`
  query Invite($code: String!) {
    invite(code: $code) { hostName status seatCount seatsTaken customSetName gameId seats { index name isBot } }
  }
`);

export const JoinGame = graphql(`
  mutation JoinGame($code: String!) {
    joinGame(code: $code) { id }
  }
`);

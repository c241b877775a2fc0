import { graphql } from "../_api/graphql";
import { BankFields } from "../_clocks/documents";

export const InviteQuery = graphql(
  `query Invite($code: String!) {
    invite(code: $code) {
      hostName status seatCount seatsFree customSetName gameId
      seats { index name isBot }
      clock { ...BankFields }
    }
  }`,
  [BankFields],
);

export const JoinGame = graphql(`
  mutation JoinGame($code: String!) {
    joinGame(code: $code) { id }
  }
`);

export const JoinAsGuest = graphql(`
  mutation JoinAsGuest($input: JoinAsGuestInput!) {
    joinAsGuest(input: $input) { gameId signInToken }
  }
`);

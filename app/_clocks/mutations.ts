// Each of these changes the game, and the table hears of that through its subscription.
import { graphql } from "../_api/graphql";

export const CoverMe = graphql("mutation CoverMe($gameId: ID!) { coverMe(gameId: $gameId) { id } }");

export const TakeSeatBack = graphql("mutation TakeSeatBack($gameId: ID!) { takeSeatBack(gameId: $gameId) { id } }");

export const Resign = graphql("mutation Resign($gameId: ID!) { resign(gameId: $gameId) { id } }");

export const ResumeGame = graphql("mutation ResumeGame($gameId: ID!) { resumeGame(gameId: $gameId) { id } }");

export const Nudge = graphql(
  "mutation Nudge($gameId: ID!, $seat: Int!) { nudge(gameId: $gameId, seat: $seat) { id } }",
);

export const HandOverSeat = graphql(`
  mutation HandOverSeat($gameId: ID!, $seat: Int!) { handOverSeat(gameId: $gameId, seat: $seat) { id } }
`);

export const Propose = graphql(`
  mutation Propose($gameId: ID!, $kind: ProposalKind!) { propose(gameId: $gameId, kind: $kind) { id } }
`);

export const Vote = graphql(`
  mutation Vote($gameId: ID!, $proposalId: ID!, $agree: Boolean!) {
    vote(gameId: $gameId, proposalId: $proposalId, agree: $agree) { id }
  }
`);

export const WithdrawProposal = graphql(`
  mutation WithdrawProposal($gameId: ID!, $proposalId: ID!) {
    withdrawProposal(gameId: $gameId, proposalId: $proposalId) { id }
  }
`);

import { graphql, type ResultOf } from "../_api/graphql";

export const RematchChanged = graphql(`
  subscription RematchChanged($gameId: ID!) {
    rematchChanged(gameId: $gameId) { gameId proposerName hasStarted myAnswer canAccept players { name answer } }
  }
`);

export type Rematch = NonNullable<ResultOf<typeof RematchChanged>["rematchChanged"]>;

export const OfferRematch = graphql(
  "mutation OfferRematch($gameId: ID!) { game: offerRematch(gameId: $gameId) { id } }",
);

export const AcceptRematch = graphql(
  "mutation AcceptRematch($gameId: ID!) { game: acceptRematch(gameId: $gameId) { id } }",
);

export const DeclineRematch = graphql("mutation DeclineRematch($gameId: ID!) { declineRematch(gameId: $gameId) }");

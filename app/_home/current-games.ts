import { graphql, type ResultOf, type VariablesOf } from "../_api/graphql";

export const CurrentGamesQuery = graphql(`
  query CurrentGames($status: GameStatus!, $after: String) {
    myGames(status: $status, first: 50, after: $after) {
      nodes {
        id status round seatCount isYourTurn dueAt isPaused needsPlan
        seats { index name isYou isBot isHost cover }
        proposal { needsYourVote }
        waitingOn { name }
        rematchPlayers { name answer }
      }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

type Page = ResultOf<typeof CurrentGamesQuery>;
export type CurrentGame = Page["myGames"]["nodes"][number];

/** Every open and running game. The oldest may be the one that waits, so no page is left unread. */
export async function loadCurrentGames(
  loadPage: (variables: VariablesOf<typeof CurrentGamesQuery>) => Promise<Page>,
): Promise<CurrentGame[]> {
  // Open games first: one that starts in between is then seen twice rather than never, and the later sight wins.
  const games = new Map<string, CurrentGame>();
  for (const status of ["OPEN", "PLAYING"] as const) {
    let after: string | null = null;
    do {
      const { myGames }: Page = await loadPage({ status, after });
      for (const game of myGames.nodes) games.set(game.id, game);
      after = myGames.pageInfo.hasNextPage ? myGames.pageInfo.endCursor : null;
    } while (after);
  }
  return [...games.values()];
}

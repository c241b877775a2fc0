import Link from "next/link";
import type { ReactNode } from "react";
import { graphql } from "../_api/graphql";
import { useFetched } from "../_api/use-fetched";
import type { Seat } from "../_table/types";

const PlayerIds = graphql("query PlayerIds($gameId: ID!) { game(id: $gameId) { seats { index playerId } } }");

/** Leads to the player's profile. A deleted player has none. All the names of a table share one request. */
export function PlayerName({ gameId, seat }: { gameId: string; seat: Seat }): ReactNode {
  const [{ data }] = useFetched({ query: PlayerIds, variables: { gameId } });
  const playerId = data?.game?.seats.find(({ index }) => index === seat.index)?.playerId;
  const name = <bdi className="block truncate text-left font-semibold">{seat.name}</bdi>;
  if (!playerId) return name;
  return (
    <Link href={`/players/${playerId}`} prefetch={false} className="link -my-3 block min-w-11 py-3">
      {name}
    </Link>
  );
}

import { useCallback } from "react";
import { type CombinedError, useClient } from "urql";
import { graphql, type ResultOf } from "../_api/graphql";
import { useLive } from "../_api/use-live";
import { type Arrival, useNewest } from "../_table/live/use-newest";

const LinkFields = graphql("fragment LinkFields on Game { id version spectatorCode spectatorUrl canSetSpectatorLink }");

const LinkQuery = graphql("query SpectatorLink($id: ID!) { game(id: $id) { ...LinkFields } }", [LinkFields]);

const LinkChanged = graphql(
  "subscription SpectatorLinkChanged($id: ID!) { gameChanged(gameId: $id) { ...LinkFields } }",
  [LinkFields],
);

const SetLink = graphql(
  "mutation SetSpectatorLink($id: ID!, $on: Boolean!) { setSpectatorLink(gameId: $id, on: $on) { ...LinkFields } }",
  [LinkFields],
);

type Link = ResultOf<typeof LinkFields>;

interface LiveLink {
  link: Link | null;
  turn: (on: boolean) => Promise<{ error?: CombinedError }>;
}

/** The spectator link of one of the viewer's games, kept live so that no player is told it is off while it is on. */
export function useLink(id: string): LiveLink {
  const client = useClient();
  const load = useCallback(async (): Promise<Arrival<Link>> => {
    const { data, error } = await client.query(LinkQuery, { id }).toPromise();
    return { game: data?.game, error };
  }, [client, id]);
  const { data, error } = useLive({ query: LinkChanged, variables: { id } });
  const { game: link, accept } = useNewest(load, { game: data?.gameChanged, error });
  return {
    link,
    async turn(on) {
      const reply = await client.mutation(SetLink, { id, on });
      if (reply.data) accept(reply.data.setSpectatorLink);
      return reply;
    },
  };
}

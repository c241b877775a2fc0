"use client";

import { useClient } from "urql";
import { graphql } from "../_api/graphql";
import { useResync } from "../_api/use-resync";
import { isChangingAccount } from "./leaving";

const ViewerIdQuery = graphql(`
  query ViewerId {
    me { id }
  }
`);

/**
 * A tab that sleeps through a sign-out and the next sign-in wakes with the new account's cookie, and is refused
 * nothing. It would go on showing the old account's games and secret log lines, so it loads afresh.
 */
export function ViewerWatch({ viewerId }: { viewerId: string }): null {
  const client = useClient();
  useResync(async () => {
    const { data } = await client.query(ViewerIdQuery, {});
    if (data?.me && data.me.id !== viewerId && !isChangingAccount()) location.reload();
  });
  return null;
}

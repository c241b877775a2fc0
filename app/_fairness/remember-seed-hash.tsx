"use client";

import { type ReactNode, useEffect } from "react";
import { useClient } from "urql";
import { graphql } from "../_api/graphql";
import { notedHash, noteHash } from "./noted-hash";

const SeedHash = graphql(`
  query SeedHash($gameId: ID!) {
    game(id: $gameId) { id status seedHash }
  }
`);

/** Notes the hash the first time that a table is opened in this browser, since few players would think to. */
export function RememberSeedHash({ gameId }: { gameId: string }): ReactNode {
  const client = useClient();
  useEffect(() => {
    if (notedHash(gameId)) return;
    return client.query(SeedHash, { gameId }).subscribe(({ data }) => noteHash(data?.game)).unsubscribe;
  }, [client, gameId]);
  return null;
}

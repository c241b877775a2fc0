"use client";

import { useLocale } from "next-intl";
import { type ReactNode, useEffect, useMemo } from "react";
import { Client, cacheExchange, fetchExchange, Provider, subscriptionExchange } from "urql";
import { resumeMoves } from "../_table/live/outbox";
import { createSocket } from "./socket";

function createApiClient(locale: string): Client {
  const socket = createSocket(locale);
  return new Client({
    url: "/graphql",
    preferGetMethod: false,
    fetchOptions: { headers: { "x-locale": locale } },
    // Games change behind the cache's back. Ask for "cache-first" where the answer never changes.
    requestPolicy: "network-only",
    exchanges: [
      cacheExchange,
      fetchExchange,
      subscriptionExchange({
        forwardSubscription: (request) => ({
          subscribe: (sink) => ({ unsubscribe: socket.subscribe({ ...request, query: request.query ?? "" }, sink) }),
        }),
      }),
    ],
  });
}

/** The server renders text per language, so each language gets its own socket and cache. */
export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const locale = useLocale();
  const client = useMemo(() => createApiClient(locale), [locale]);
  useEffect(() => resumeMoves(client), [client]);
  return <Provider value={client}>{children}</Provider>;
}

import { useCallback, useEffect, useState } from "react";
import { type AnyVariables, type RequestPolicy, type TypedDocumentNode, useClient } from "urql";
import type { Reply } from "./reply";

interface Asked<Data, Variables> {
  query: TypedDocumentNode<Data, Variables>;
  variables?: Variables;
  pause?: boolean;
  requestPolicy?: RequestPolicy;
}

/**
 * Follows a query in the browser, and gives a way to fetch it afresh. Use it in place of urql's `useQuery`, which
 * subscribes while rendering: a tap just as its arguments change then renders for ever, and the page freezes.
 */
export function useFetched<Data, Variables extends AnyVariables>(
  asked: Asked<Data, Variables>,
): [Reply<Data>, () => void] {
  const { query, variables = {}, pause, requestPolicy } = asked;
  const client = useClient();
  const [reply, setReply] = useState<Reply<Data>>({});
  const [reloads, setReloads] = useState(0);
  const written = JSON.stringify(variables);
  useEffect(() => {
    if (pause) return;
    const context = reloads === 0 && requestPolicy ? { requestPolicy } : {};
    return client.query(query, JSON.parse(written), context).subscribe(setReply).unsubscribe;
  }, [client, query, written, pause, requestPolicy, reloads]);
  return [reply, useCallback(() => setReloads((count) => count + 1), [])];
}

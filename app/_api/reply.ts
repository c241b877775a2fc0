import { type AnyVariables, type Client, CombinedError, type TypedDocumentNode } from "urql";

/** A request can hang for minutes on a connection that has died. */
const REPLY_WITHIN_MS = 10_000;

export interface Reply<Data> {
  data?: Data;
  error?: CombinedError;
}

/** Sends a mutation that is safe to repeat. No reply in good time counts as a network error. */
export function mutate<Data, Variables extends AnyVariables>(
  client: Client,
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Reply<Data>> {
  const silence = { error: new CombinedError({ networkError: new Error("No reply") }) };
  return Promise.race([
    client.mutation(document, variables).toPromise(),
    new Promise<Reply<Data>>((resolve) => setTimeout(resolve, REPLY_WITHIN_MS, silence)),
  ]);
}

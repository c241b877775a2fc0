import { type AnyVariables, Client, fetchExchange, type OperationResult, type TypedDocumentNode } from "@urql/core";
import { headers } from "next/headers";
import { getLocale } from "next-intl/server";

/** Asks the API from a server component, as the viewer. */
export async function tryQuery<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<OperationResult<Data, Variables>> {
  const cookie = (await headers()).get("cookie") ?? "";
  const url = process.env.ANIMA_GRAPHQL_URL;
  if (!url) throw new Error("The pages need the game server. Start the site with `npm start`.");
  const client = new Client({
    url,
    preferGetMethod: false,
    exchanges: [fetchExchange],
    fetchOptions: { cache: "no-store", headers: { cookie, "accept-language": await getLocale() } },
  });
  return client.query(document, variables).toPromise();
}

/** The same, when any refusal is a fault: it throws, and the error page shows. */
export async function query<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const { data, error } = await tryQuery(document, variables);
  if (error || !data) throw error;
  return data;
}

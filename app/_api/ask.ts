import { type AnyVariables, Client, fetchExchange, type TypedDocumentNode } from "@urql/core";
import { headers } from "next/headers";

/** Asks the API from the server, as the viewer. Pages use `query`, which also gives their language. */
export async function ask<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  locale = "",
): Promise<Data> {
  const cookie = (await headers()).get("cookie") ?? "";
  const url = process.env.ANIMA_GRAPHQL_URL;
  if (!url) throw new Error("The pages need the game server. Start the site with `npm start`.");
  const client = new Client({
    url,
    preferGetMethod: false,
    exchanges: [fetchExchange],
    fetchOptions: { cache: "no-store", headers: { cookie, "x-locale": locale } },
  });
  const { data, error } = await client.query(document, variables);
  if (error || !data) throw error;
  return data;
}

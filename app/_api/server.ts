import { type AnyVariables, Client, CombinedError, fetchExchange, type TypedDocumentNode } from "@urql/core";
import { headers } from "next/headers";
import { getLocale } from "next-intl/server";
import { errorCode } from "./errors";

/** Asks the API from a server component, as the viewer. Any error is thrown, and the error page shows. */
export async function query<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const cookie = (await headers()).get("cookie") ?? "";
  const url = process.env.ANIMA_GRAPHQL_URL;
  if (!url) throw new Error("The pages need the game server. Start the site with `npm start`.");
  const client = new Client({
    url,
    preferGetMethod: false,
    exchanges: [fetchExchange],
    fetchOptions: { cache: "no-store", headers: { cookie, "x-locale": await getLocale() } },
  });
  const { data, error } = await client.query(document, variables);
  if (error || !data) throw error;
  return data;
}

/** The same, for variables taken from the address: null if they lead to nothing that the viewer may see. */
export async function find<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data | null> {
  try {
    return await query(document, variables);
  } catch (error) {
    const code = error instanceof CombinedError && errorCode(error);
    if (code === "NOT_FOUND" || code === "FORBIDDEN" || code === "BAD_USER_INPUT") return null;
    throw error;
  }
}

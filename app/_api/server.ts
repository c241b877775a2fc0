import { type AnyVariables, CombinedError, type TypedDocumentNode } from "@urql/core";
import { getLocale } from "next-intl/server";
import { ask } from "./ask";
import { errorCode } from "./errors";

/** Asks the API from a server component, as the viewer. Any error is thrown, and the error page shows. */
export async function query<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  return ask(document, variables, await getLocale());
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

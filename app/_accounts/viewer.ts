import { redirect } from "next/navigation";
import { cache } from "react";
import { graphql, type ResultOf } from "../_api/graphql";
import { query } from "../_api/server";
import { accountPath } from "./return-path";

const ViewerQuery = graphql(`
  query Viewer {
    me { id name }
  }
`);

export type Viewer = NonNullable<ResultOf<typeof ViewerQuery>["me"]>;

/** Who is signed in, asked once a request. */
export const getViewer = cache(async (): Promise<Viewer | null> => (await query(ViewerQuery, {})).me);

/** Sends anyone signed out to sign in, and then back to `path`. */
export async function requireViewer(path: string): Promise<Viewer> {
  return (await getViewer()) ?? redirect(accountPath("/sign-in", path));
}

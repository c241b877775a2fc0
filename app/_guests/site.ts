import { cache } from "react";
import { graphql, type ResultOf } from "../_api/graphql";
import { query } from "../_api/server";

const SiteQuery = graphql(`
  query Site {
    site { publicUrl needsInvite }
  }
`);

export const getSite = cache(
  async (): Promise<ResultOf<typeof SiteQuery>["site"]> => (await query(SiteQuery, {})).site,
);

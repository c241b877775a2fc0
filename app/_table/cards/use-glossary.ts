import type { ResultOf } from "../../_api/graphql";
import { useFetched } from "../../_api/use-fetched";
import { GlossaryQuery } from "./documents";

export type GlossaryEntry = ResultOf<typeof GlossaryQuery>["glossary"][number];

/** Empty until it has arrived. Whatever holds a set of cards asks for it too, so that it is there before a tap. */
export function useGlossary(): GlossaryEntry[] {
  const [{ data }] = useFetched({ query: GlossaryQuery, requestPolicy: "cache-first" });
  return data?.glossary ?? [];
}

import { initGraphQLTada } from "gql.tada";
import type { introspection } from "./graphql-env";

/** Typed from server/schema.graphql. After changing the schema, run `npm run schema`. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { DateTime: string; ID: string };
}>();

export type { FragmentOf, ResultOf, VariablesOf } from "gql.tada";

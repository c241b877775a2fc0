import { ApolloArmor } from "@escape.tech/graphql-armor";
import type { ParseOptions, ValidationRule } from "graphql";

/** graphql's own token limit stands in for armor's, which parses twice and turns a syntax error into a 500. */
export const parseOptions: ParseOptions = { maxTokens: 3000 };

/** Shared by HTTP and the socket. The limits are several times what a whole table with its log needs. */
export const armorRules: ValidationRule[] = new ApolloArmor({
  maxTokens: { enabled: false },
  blockFieldSuggestion: { enabled: false },
  maxDepth: { n: 12, flattenFragments: true },
  maxAliases: { n: 30 },
  maxDirectives: { n: 100 },
  costLimit: { maxCost: 200_000, depthCostFactor: 1, flattenFragments: true },
}).protect().validationRules;

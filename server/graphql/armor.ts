import { ApolloArmor } from "@escape.tech/graphql-armor";
import {
  type DocumentNode,
  GraphQLError,
  Kind,
  type ParseOptions,
  type ValidationRule,
  validate,
  visit,
} from "graphql";
import { GAMES_PAGE, LOG_PAGE } from "../limits";

/** graphql's own token limit stands in for armor's, which parses twice and turns a syntax error into a 500. */
export const parseOptions: ParseOptions = { maxTokens: 3000 };

/** The limits are several times what a whole table with its log needs. */
const limits: ValidationRule[] = new ApolloArmor({
  maxTokens: { enabled: false },
  blockFieldSuggestion: { enabled: false },
  maxDepth: { n: 12, flattenFragments: true },
  maxAliases: { n: 30 },
  maxDirectives: { n: 100 },
  costLimit: { maxCost: 200_000, depthCostFactor: 1, flattenFragments: true },
}).protect().validationRules;

const LARGEST_PAGE = new Map([
  ["myGames", GAMES_PAGE.most],
  ["history", GAMES_PAGE.most],
  ["log", LOG_PAGE.most],
]);

/** A page that is too large is cut down when it is read, so it must cost no more than the largest. */
function withPagesCutDown(document: DocumentNode): DocumentNode {
  return visit(document, {
    Field(field) {
      const most = LARGEST_PAGE.get(field.name.value);
      if (most === undefined) return undefined;
      const cutDown = field.arguments?.map((argument) =>
        argument.value.kind === Kind.INT && Number(argument.value.value) > most
          ? { ...argument, value: { ...argument.value, value: String(most) } }
          : argument,
      );
      return { ...field, arguments: cutDown };
    },
  });
}

const withinLimits: ValidationRule = (context) => ({
  Document(document) {
    for (const error of validate(context.getSchema(), withPagesCutDown(document), limits)) context.reportError(error);
  },
});

/** graphql 16 throws when a subscription's one field is skipped, and that would close the whole socket. */
const subscriptionNotSkipped: ValidationRule = (context) => ({
  Directive(directive) {
    if (context.getParentType() !== context.getSchema().getSubscriptionType()) return;
    context.reportError(new GraphQLError("A subscription's top field takes no directive.", { nodes: directive }));
  },
});

/** Shared by HTTP and the socket. */
export const armorRules: ValidationRule[] = [withinLimits, subscriptionNotSkipped];

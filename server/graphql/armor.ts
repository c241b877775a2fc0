import {
  type DocumentNode,
  GraphQLError,
  getOperationAST,
  isExecutableDefinitionNode,
  Kind,
  parse,
  specifiedRules,
  type ValidationRule,
  validate,
  valueFromASTUntyped,
} from "graphql";
import { DOCUMENT } from "../limits";
import { Refusal } from "../refusal";
import { asError } from "./errors";
import { measurer } from "./measure";
import { schema } from "./schema";

/** graphql 16 throws when a subscription's one field is skipped, and that would close the whole socket. */
const subscriptionNotSkipped: ValidationRule = (context) => ({
  Directive(directive) {
    if (context.getParentType() !== context.getSchema().getSubscriptionType()) return;
    context.reportError(new GraphQLError("A subscription's top field takes no directive.", { nodes: directive }));
  },
});

const RULES = [...specifiedRules, subscriptionNotSkipped];

/** Documents whose cost depends on their variables. */
const sizedByVariables = new WeakSet<DocumentNode>();

/** Parses and validates, for HTTP and the socket. The outcome depends on the text alone. `checkCost` comes next. */
export function readDocument(source: string): DocumentNode | GraphQLError[] {
  try {
    const document = parse(source, { maxTokens: DOCUMENT.tokens });
    // First, because fragments that multiply would keep graphql's own rules busy for ever.
    checkShape(document);
    const errors = validate(schema, document, RULES);
    return errors.length > 0 ? [...errors] : document;
  } catch (error) {
    if (error instanceof Refusal) return [asError(error)];
    if (!(error instanceof GraphQLError)) return [new GraphQLError("The operation could not be read.")];
    const isTooLong = error.message.startsWith("Syntax Error: Document contains more");
    return [isTooLong ? asError(new Refusal("tooManyTokens")) : error];
  }
}

function checkShape(document: DocumentNode): void {
  const measure = measurer(schema, document, () => {
    sizedByVariables.add(document);
    return 1;
  });
  let written = 0;
  for (const definition of document.definitions.filter(isExecutableDefinitionNode)) {
    const { depth, aliases, directives, size, cost } = measure(definition);
    written += size;
    if (written > DOCUMENT.cost) throw new Refusal("tooCostly");
    if (definition.kind !== Kind.OPERATION_DEFINITION) continue;
    if (depth > DOCUMENT.depth) throw new Refusal("tooDeep");
    if (aliases > DOCUMENT.aliases) throw new Refusal("tooManyAliases");
    if (directives > DOCUMENT.directives) throw new Refusal("tooManyDirectives");
    if (cost > DOCUMENT.cost) throw new Refusal("tooCostly");
  }
}

/** Refuses an operation that its variables make too costly. The document is one that `readDocument` gave. */
export function checkCost(
  document: DocumentNode,
  operationName: string | null | undefined,
  variables: Record<string, unknown> | null | undefined,
): void {
  const operation = sizedByVariables.has(document) && getOperationAST(document, operationName);
  if (!operation) return;
  const measure = measurer(schema, document, (name) => {
    if (variables && Object.hasOwn(variables, name)) return variables[name];
    const fallback = operation.variableDefinitions?.find(({ variable }) => variable.name.value === name)?.defaultValue;
    return fallback && valueFromASTUntyped(fallback);
  });
  if (measure(operation).cost > DOCUMENT.cost) throw new Refusal("tooCostly");
}

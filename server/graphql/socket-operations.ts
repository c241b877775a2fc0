import { type ExecutionArgs, type ExecutionResult, execute, GraphQLError, getOperationAST } from "graphql";
import type { SubscribePayload } from "graphql-ws";
import type { Release } from "../limits/gate";
import type { SocketPlaces } from "../limits/socket-places";
import { Refusal } from "../refusal";
import { checkCost } from "./armor";
import { subscribe } from "./compiled";
import { documentOf } from "./documents";
import { asError } from "./errors";
import { schema } from "./schema";

/** One that has taken a place, and must give it back. */
export interface Operation extends ExecutionArgs {
  places: SocketPlaces;
  release: Release;
}

/** Left to itself, graphql-ws closes the whole socket over one syntax error. */
export function prepare(places: SocketPlaces, payload: SubscribePayload): Operation | GraphQLError[] {
  const { query, variables, operationName } = payload;
  const document = documentOf(query);
  if (Array.isArray(document)) return document;
  const kind = getOperationAST(document, operationName)?.operation;
  if (!kind) return [new GraphQLError("`operationName` must name one of the document's operations.")];
  try {
    checkCost(document, operationName, variables);
    const release = places.begin(kind === "subscription");
    return { schema, document, operationName, variableValues: variables, places, release };
  } catch (error) {
    if (error instanceof Refusal) return [asError(error)];
    throw error;
  }
}

/** Runs a query or a mutation. */
export async function answer(operation: Operation): Promise<ExecutionResult> {
  try {
    return await execute(operation);
  } finally {
    operation.release();
  }
}

/** Starts a subscription. */
export async function stream(operation: Operation): Promise<ExecutionResult | AsyncIterable<ExecutionResult>> {
  const { places, release } = operation;
  const started = await subscribe(operation).catch((error: unknown) => {
    release();
    throw error;
  });
  if (Symbol.asyncIterator in started) return places.keep(started, release);
  release();
  return started;
}

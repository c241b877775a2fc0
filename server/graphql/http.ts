import { ApolloServer, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { expressMiddleware } from "@as-integrations/express5";
import type { Request, RequestHandler } from "express";
import { GraphQLError } from "graphql";
import { authenticateRequest } from "../accounts/authenticate";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { localeOf } from "../text/locale";
import { checkCost } from "./armor";
import { type Context, createContext } from "./context";
import { documentOf } from "./documents";
import { asError, formatError, formatRefusal, translateError } from "./errors";
import { schema } from "./schema";

const eachRequest: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didResolveOperation({ operation }): Promise<void> {
      if (operation?.operation !== "subscription") return;
      throw new GraphQLError("A subscription needs a WebSocket.", { extensions: { http: { status: 400 } } });
    },
    async willSendResponse({ response, contextValue }): Promise<void> {
      response.http.headers.set("cache-control", "no-store");
      if (response.body.kind !== "single") return;
      const result = response.body.singleResult;
      result.errors &&= result.errors.map((error) => translateError(error, contextValue.locale));
    },
  }),
};

/** Ahead of Apollo, whose validation would not wait for the limits. It refuses what is too malformed to be read here. */
function faultsOf(request: Request): GraphQLError[] {
  const isPost = request.method === "POST";
  // Not `request.query`, which stops at 1,000 parameters where Apollo reads on.
  const search = new URLSearchParams(/\?[^#]*/.exec(request.url)?.[0]);
  const { query, operationName, variables } = isPost ? request.body : Object.fromEntries(search);
  if (typeof query !== "string") return [];
  const document = documentOf(query);
  if (Array.isArray(document)) return document;
  try {
    checkCost(document, operationName, isPost ? variables : JSON.parse(variables || "{}"));
    return [];
  } catch (error) {
    return [asError(error instanceof Refusal ? error : new Refusal("unreadableRequest"))];
  }
}

export async function startHttpApi(services: Services): Promise<{ handler: RequestHandler; close(): Promise<void> }> {
  const apollo = new ApolloServer<Context>({
    schema,
    introspection: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    logger: services.logger,
    formatError: (_formatted, error) => formatError(error, services.logger),
    plugins: [
      eachRequest,
      ApolloServerPluginCacheControlDisabled(),
      // The landing page loads its scripts from another host.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  const execute = expressMiddleware(apollo, { context: async ({ res }) => res.locals.context });
  // Ahead of Apollo, which would answer a bad token with a 500, and in English.
  const handler: RequestHandler = async (request, response, next) => {
    const locale = localeOf(request.headers);
    try {
      const caller = await authenticateRequest(services, request.headers);
      response.locals.context = createContext(services, caller, locale, services.gate.addressOf(request));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      response.status(401).set({ "WWW-Authenticate": 'Bearer error="invalid_token"', "Cache-Control": "no-store" });
      return void response.json({ errors: [formatRefusal(error, locale)] });
    }
    const faults = faultsOf(request);
    if (faults.length === 0) return execute(request, response, next);
    const errors = faults.map((fault) => translateError(formatError(fault, services.logger), locale));
    response.status(400).set("Cache-Control", "no-store").json({ errors });
  };
  return { handler, close: () => apollo.stop() };
}

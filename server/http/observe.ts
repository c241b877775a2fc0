import type { RequestHandler } from "express";
import type { Services } from "../services";

/** A path can hold a secret, and a visitor can make up any number of them, so only these beginnings are told. */
const ROUTES = new Set([
  ...["", "graphql", "api", "mail", "download", "healthz", "icons", "_next", "games", "join", "watch", "players"],
  ...["history", "cards", "rules", "settings", "sign-in", "sign-up", "forgot-password", "reset-password", "continue"],
]);

/** Times each request, for the log and the metrics. */
export function observeRequests({ logger, metrics }: Services): RequestHandler {
  if (!metrics && !logger.isLevelEnabled("debug")) return (_request, _response, next) => next();
  return ({ method, url }, response, next) => {
    const start = performance.now();
    response.once("close", () => {
      const [, first = ""] = url.split(/[/?]/, 2);
      const route = ROUTES.has(first) ? `/${first}` : "other";
      // As nginx reports a visitor who left before the answer.
      const status = response.headersSent ? response.statusCode : 499;
      const ms = performance.now() - start;
      metrics?.requests.observe({ route, status: `${Math.floor(status / 100)}xx` }, ms / 1000);
      logger.debug({ method, route, status, ms: Math.round(ms) }, "A request was answered");
    });
    next();
  };
}

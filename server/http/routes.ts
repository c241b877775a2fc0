import { sql } from "drizzle-orm";
import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Router } from "express";
import { isOutage } from "../../db/outage";
import { echoToDoctor } from "../doctor/echo";
import { formatRefusal } from "../graphql/errors";
import { REQUEST_BYTES } from "../limits";
import { mailPages } from "../notifications/mail/pages";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { localeOf } from "../text/locale";
import { authRoutes } from "./auth";
import { downloads } from "./downloads";
import { pageHeaders, strictHeaders } from "./headers";
import { serveIcon } from "./icons";
import { isCrossSite } from "./origin";

/** Everything that the server answers itself. The rest goes to the web app. */
export function routes(services: Services, graphql: RequestHandler): Router {
  const checkHealth: RequestHandler = async (_request, response) => {
    const isUp = await services.db.execute(sql`select 1`).then(Boolean, () => false);
    response.status(isUp ? 200 : 503);
    response.json({ status: isUp ? "ok" : "database unreachable" });
  };

  const refuseCrossSite: RequestHandler = (request, response, next) => {
    if (!isCrossSite(request.headers, services.config.publicUrl) || isOpenToOtherSites(request)) return next();
    response.status(403).json({ errors: [formatRefusal(new Refusal("foreignOrigin"), localeOf(request.headers))] });
  };

  // Express leaves the body undefined when it is not JSON, which Apollo would take for a fault of ours.
  const defaultBody: RequestHandler = (request, _response, next) => {
    request.body ??= {};
    next();
  };

  const reportFailure: ErrorRequestHandler = (error: { status?: number }, request, response, _next) => {
    if (isOutage(error)) {
      const errors = [formatRefusal(new Refusal("unavailable"), localeOf(request.headers))];
      return void response.status(503).set("Retry-After", "2").json({ errors });
    }
    const status = error.status ?? 500;
    if (status >= 500) services.logger.error({ err: error }, "A request failed");
    const reason = status >= 500 ? "internal" : status === 413 ? "requestTooLarge" : "unreadableRequest";
    response.status(status).json({ errors: [formatRefusal(new Refusal(reason), localeOf(request.headers))] });
  };

  return express
    .Router()
    .use(strictHeaders(services.config.publicUrl), refuseCrossSite)
    .get("/healthz", echoToDoctor(services), checkHealth)
    .get("/icons/:name.svg", serveIcon)
    .use("/api/auth", authRoutes(services))
    .use("/mail", mailPages(services))
    .use("/download", downloads(services))
    .all("/graphql", express.json({ limit: REQUEST_BYTES }), defaultBody, graphql)
    .use(pageHeaders, reportFailure);
}

/**
 * Other sites may link to a page, which changes nothing and which they cannot read. A mail program may unsubscribe
 * from wherever it runs, since that takes the token in the link and no cookie.
 */
function isOpenToOtherSites({ method, path }: Request): boolean {
  if (method === "POST") return path.startsWith("/mail/unsubscribe/");
  return (method === "GET" || method === "HEAD") && !/^\/(graphql|api|download)(\/|$)/i.test(path);
}

import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import express, { type ErrorRequestHandler, type Response, type Router } from "express";
import { authenticateRequest } from "../accounts/authenticate";
import { exportGame } from "../exports/export-game";
import { loadGame, seatOf } from "../games/game";
import { requireBrowserSignIn, viewerId } from "../graphql/context";
import { formatRefusal } from "../graphql/errors";
import { countDownload, ownData } from "../own-data/download";
import { Refusal, TooSoon } from "../refusal";
import type { Services } from "../services";
import { localeOf } from "../text/locale";
import { REFUSALS } from "../text/refusals";
import type { ErrorCode } from "../text/wording";

const STATUSES: Partial<Record<ErrorCode, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  RATE_LIMITED: 429,
};

/** The files of docs/exports.md, for whoever /graphql would take the request to be from. */
export function downloads(services: Services): Router {
  const { db, logger, now } = services;

  async function send(
    response: Response,
    name: string,
    pieces: Iterable<string> | AsyncIterable<string>,
  ): Promise<void> {
    const isZipped = response.req.acceptsEncodings("gzip") === "gzip";
    response.attachment(`anima-table-${name}.json`).set("X-Content-Type-Options", "nosniff");
    if (isZipped) response.set("Content-Encoding", "gzip");
    if (response.req.method === "HEAD") return void response.end();
    const source = Readable.from(pieces, { objectMode: false });
    // A failure breaks the connection, so that half a file is never taken for a whole one.
    await (isZipped ? pipeline(source, createGzip(), response) : pipeline(source, response)).catch((error) => {
      if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") logger.error({ err: error }, "A download failed");
    });
  }

  const refuse: ErrorRequestHandler = (error, { headers }, response, next) => {
    if (!(error instanceof Refusal)) return next(error);
    if (error instanceof TooSoon) response.set("Retry-After", String(error.retryAfter));
    response.status(STATUSES[REFUSALS[error.reason].code] ?? 400);
    response.json({ errors: [formatRefusal(error, localeOf(headers))] });
  };

  return express
    .Router()
    .use((_request, response, next) => {
      response.set("Cache-Control", "no-store");
      next();
    })
    .get("/games/:id", async (request, response) => {
      const userId = viewerId(await authenticateRequest(services, request.headers));
      const game = await loadGame(db, request.params.id);
      const json = await exportGame(db, game, seatOf(game, userId), localeOf(request.headers));
      await send(response, `game-${game.id.slice(0, 8)}`, [json]);
    })
    .get("/account", async (request, response) => {
      const userId = requireBrowserSignIn(await authenticateRequest(services, request.headers));
      if (request.method !== "HEAD") await countDownload(services, userId);
      await send(
        response,
        `account-${now().toISOString().slice(0, 10)}`,
        ownData(services, userId, localeOf(request.headers)),
      );
    })
    .use(refuse);
}

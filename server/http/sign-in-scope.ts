import { AsyncLocalStorage } from "node:async_hooks";
import type { IncomingHttpHeaders } from "node:http";
import type { RequestHandler } from "express";
import { signInIdOf } from "./auth";

const scope = new AsyncLocalStorage<IncomingHttpHeaders>();

export const enterSignInScope: RequestHandler = (request, _response, next) => scope.run(request.headers, next);

/** The sign-in behind the HTTP request that is being answered, which tells one of a player's devices from another. */
export function currentSignInId(secret: string): Promise<string | null> {
  return signInIdOf(scope.getStore() ?? {}, secret);
}

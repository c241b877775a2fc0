import { type LookupAddress, lookup } from "node:dns";
import { request as httpRequest, type IncomingHttpHeaders, type OutgoingHttpHeaders } from "node:http";
import { request as httpsRequest } from "node:https";
import type { LookupFunction } from "node:net";
import { type AddressProblem, arePublic, checkAddress, isAllowed } from "./address";

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
}

interface Message {
  headers: OutgoingHttpHeaders;
  body: string | Uint8Array;
  timeoutMs?: number;
}

const TIMEOUT_MS = 10_000;

/** No reply came. It is safe to log: an address is often a secret, and this never quotes one. */
export class OutboundError extends Error {
  constructor(
    readonly problem: AddressProblem | "unreachable",
    code?: string,
  ) {
    super(`The request was not answered: ${code ?? problem}`);
  }
}

/**
 * The one way out to an address that a player gave. Any reply is returned, a redirect too, which is never followed.
 * Its body is never read. Without a reply in time, it throws an `OutboundError`.
 */
export function post(address: string, message: Message, allowed: readonly string[] = []): Promise<Reply> {
  const problem = checkAddress(address, allowed);
  if (problem) return Promise.reject(new OutboundError(problem));
  const url = new URL(address);
  const { headers, body, timeoutMs = TIMEOUT_MS } = message;
  return new Promise((resolve, reject) => {
    const request = (url.protocol === "https:" ? httpsRequest : httpRequest)(url, {
      method: "POST",
      headers: { "user-agent": "anima-table", ...headers, "content-length": Buffer.byteLength(body) },
      // A connection of its own, so that none is used without its address having been checked.
      agent: false,
      signal: AbortSignal.timeout(timeoutMs),
      ...(isAllowed(url, allowed) ? {} : { lookup: lookUpPublic }),
    });
    request.on("response", (response) => {
      resolve({ status: response.statusCode ?? 0, headers: response.headers });
      response.destroy();
    });
    request.on("error", (error: NodeJS.ErrnoException) =>
      reject(error instanceof OutboundError ? error : new OutboundError("unreachable", error.code)),
    );
    // A reply that switches protocols ends the request with neither of those events.
    request.on("close", () => reject(new OutboundError("unreachable")));
    request.end(body);
  });
}

/** The socket connects to the very addresses that were judged, so a name cannot change its answer in between. */
const lookUpPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, found: LookupAddress[]) => {
    if (error) return done(error, []);
    const [first] = found;
    if (!first || !arePublic(found.map(({ address }) => address))) return done(new OutboundError("notPublic"), []);
    return options.all ? done(null, found) : done(null, first.address, first.family);
  });
};

import type { IncomingHttpHeaders } from "node:http";
import { createRequire } from "node:module";
import { parse as parseCookies } from "cookie";
import express, { type Response, type Router } from "express";
import type { AuthOptions } from "next-auth";
import { z } from "zod";
import { signOut } from "../accounts/sign-ins";
import { signInByLink } from "../guests/sign-in-links";
import { REQUEST_BYTES } from "../limits";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { REFUSALS } from "../text/refusals";
import { siteAddress } from "./origin";
import { signInByPassword } from "./sign-in";

// next-auth is CommonJS, and each way of running this file would unwrap its default exports differently.
const require = createRequire(import.meta.url);
const { default: nextAuth }: typeof import("next-auth") = require("next-auth");
const { decode }: typeof import("next-auth/jwt") = require("next-auth/jwt");
const {
  default: credentials,
}: typeof import("next-auth/providers/credentials") = require("next-auth/providers/credentials");

export const SIGN_IN_COOKIE = "next-auth.session-token";
const DESTINATION_COOKIE = "next-auth.callback-url";
const SIGN_IN_SECONDS = 365 * 24 * 60 * 60;
/** next-auth answers some of its other routes with a 500, and lets anybody write to the log through one. */
const SERVED =
  /^(GET (csrf|providers|session|signin(\/(credentials|link))?|signout|error)|POST (session|signout|(callback|signin)\/(credentials|link)))$/;
const textFields = z.record(z.string(), z.coerce.string()).catch({});

/** The sign-in id in a request's cookie. Only `authenticate` can tell whether it still counts. */
export async function signInIdOf(headers: IncomingHttpHeaders, secret: string): Promise<string | null> {
  const token = await decode({ token: parseCookies(headers.cookie ?? "")[SIGN_IN_COOKIE], secret }).catch(() => null);
  return token?.sub ?? null;
}

/** next-auth's routes, for mounting at /api/auth. */
export function authRoutes(services: Services): Router {
  // With these, next-auth takes the site's address from each request's forwarding headers, which are ours (below).
  process.env.AUTH_TRUST_HOST = "true";
  delete process.env.NEXTAUTH_URL;
  return express
    .Router()
    .use(express.urlencoded({ limit: REQUEST_BYTES }), express.json({ limit: REQUEST_BYTES }))
    .all("/*nextauth", async (request, response, next) => {
      const path = z.array(z.string()).parse(request.params.nextauth).filter(Boolean);
      if (!SERVED.test(`${request.method} ${path.join("/")}`)) return next({ status: 404 });
      const query = textFields.parse({ ...request.query });
      // next-auth puts this in a Location header as it stands.
      if (/\W/.test(query.error ?? "")) return next({ status: 400 });
      const address = siteAddress(request.headers, services.config.publicUrl);
      const handle = nextAuth(authOptions(services, address, response));
      const asNextRequest = {
        method: request.method,
        body: textFields.parse(request.body),
        // next-auth answers a destination that it cannot read with a 500, and its cookie would keep doing so.
        query: {
          ...query,
          nextauth: path,
          callbackUrl: query.callbackUrl && onSite(query.callbackUrl, address.origin),
        },
        cookies: { ...parseCookies(request.headers.cookie ?? ""), [DESTINATION_COOKIE]: undefined },
        headers: { "x-forwarded-host": address.host, "x-forwarded-proto": address.protocol.slice(0, -1) },
      };
      await handle(asNextRequest, response);
    });
}

/** The destination if it is on this site, and otherwise home. */
function onSite(destination: string, origin: string): string {
  const target = URL.parse(destination, origin);
  return target?.href.startsWith(`${origin}/`) ? target.href : origin;
}

/** next-auth shows the visitor the message of whatever this throws. */
async function authorized({ logger }: Services, signingIn: Promise<string | null>): Promise<{ id: string } | null> {
  try {
    const id = await signingIn;
    return id ? { id } : null;
  } catch (error) {
    // "signedOut" is an account that was deleted a moment ago.
    if (error instanceof Refusal && error.reason === "signedOut") return null;
    if (error instanceof Refusal && error.reason === "accountDisabled") throw new Error("AccountDisabled");
    if (error instanceof Refusal && REFUSALS[error.reason].code === "RATE_LIMITED") throw new Error("RATE_LIMITED");
    logger.error({ err: error }, "Signing in failed");
    throw new Error("Unavailable");
  }
}

function authOptions(services: Services, address: URL, response: Response): AuthOptions {
  // The names are the same on HTTP and HTTPS, since behind a proxy not every request shows which one it came by.
  const options = { httpOnly: true, sameSite: "lax", path: "/", secure: address.protocol === "https:" } as const;
  return {
    secret: services.secret,
    session: { strategy: "jwt", maxAge: SIGN_IN_SECONDS },
    pages: { signIn: "/sign-in", signOut: "/settings", error: "/sign-in" },
    cookies: {
      sessionToken: { name: SIGN_IN_COOKIE, options },
      csrfToken: { name: "next-auth.csrf-token", options },
      callbackUrl: { name: DESTINATION_COOKIE, options },
    },
    providers: [
      credentials({
        credentials: { email: { type: "email" }, password: { type: "password" } },
        authorize: (given) => authorized(services, signInByPassword(services, response, given, options.secure)),
      }),
      credentials({
        id: "link",
        credentials: { token: { type: "password" } },
        authorize: (given) => authorized(services, signInByLink(services, given?.token ?? "")),
      }),
    ],
    // No callback may query the database: next-auth clears the cookie when one throws.
    callbacks: {
      jwt: ({ token }) => ({ sub: token.sub }),
      redirect: ({ url, baseUrl }) => onSite(url, baseUrl),
    },
    events: { signOut: ({ token }) => (token?.sub ? signOut(services, token.sub) : undefined) },
    logger: { error: (code, err) => services.logger.warn({ code, err }, "next-auth reported an error") },
  };
}

import { randomBytes } from "node:crypto";
import type { RequestHandler } from "express";
import helmet from "helmet";
import { cameByHttps } from "./origin";

const POLICY = "Content-Security-Policy";
const YEAR_SECONDS = 365 * 24 * 60 * 60;
/** Chat apps show this picture in their own pages. */
const SHARED_PICTURE = "/invite-card.jpg";

const DATA_POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** For the pages behind a mail's links, which run no script. */
export const SCRIPTLESS_POLICY = [
  "default-src 'none'",
  // Cards and charts are laid out with style attributes, which cannot carry a nonce.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const usualHeaders = helmet({
  contentSecurityPolicy: false,
  strictTransportSecurity: false,
  referrerPolicy: { policy: "same-origin" },
  xFrameOptions: { action: "deny" },
  // These guard nothing here, and would be sent with every move.
  originAgentCluster: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

/** What every reply starts with: it may load nothing, and nobody may keep it. A route that needs more says so. */
export function strictHeaders(publicUrl: string | undefined): RequestHandler {
  // On localhost it would bind every other program's port as well.
  const isStrict = URL.parse(publicUrl ?? "")?.hostname !== "localhost";
  return (request, response, next) => {
    response.setHeader(POLICY, DATA_POLICY).setHeader("Cache-Control", "no-store");
    if (isStrict && cameByHttps(request.headers, publicUrl)) {
      response.setHeader("Strict-Transport-Security", `max-age=${YEAR_SECONDS}`);
    }
    usualHeaders(request, response, next);
  };
}

/** For all that Next serves. It marks its own replies: pages as private, and built files as lasting. */
export const pageHeaders: RequestHandler = (request, response, next) => {
  // React's development build rebuilds stack traces with eval.
  const evaluation = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  const policy = [
    SCRIPTLESS_POLICY,
    `script-src 'self' 'nonce-${randomBytes(16).toString("base64")}'${evaluation}`,
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
  ].join("; ");
  // Next reads the nonce from the request, and puts it on each of its scripts.
  request.headers["content-security-policy"] = policy;
  response.setHeader(POLICY, policy).removeHeader("Cache-Control");
  response.setHeader("Permissions-Policy", "camera=(), geolocation=(), microphone=(), payment=(), usb=()");
  if (request.path === SHARED_PICTURE) response.setHeader("Cross-Origin-Resource-Policy", "cross-origin");
  next();
};

import { createHmac } from "node:crypto";
import type { RequestHandler } from "express";
import { hashSecret } from "../accounts/secrets";
import { cameByHttps } from "../http/origin";
import { trustIn } from "../limits/address";
import type { Services } from "../services";

/** In the doctor's request it holds the password, and in the reply an `Echo`. */
export const ECHO_HEADER = "x-anima-doctor";

/** How the doctor's request looked when it arrived. */
export interface Echo {
  isHttps: boolean;
  /** The last machine on its way. */
  peer: string;
  forwarding: "none" | "trusted" | "untrusted";
}

/** All of a site's nodes know it. It opens nothing but the echo, so it may be sent to a wrong address. */
export function echoPassword(secret: string): string {
  return createHmac("sha256", `doctor ${secret}`).digest("hex");
}

/** Lets the doctor tell this site from another Anima Table, and see what a proxy did to its request. */
export function echoToDoctor({ config, secret }: Services): RequestHandler {
  const isTrusted = trustIn(config.trustProxy ?? []);
  const expected = hashSecret(echoPassword(secret));
  return ({ headers, socket }, response, next) => {
    if (hashSecret(String(headers[ECHO_HEADER])) !== expected) return next();
    const peer = socket.remoteAddress ?? "";
    const echo: Echo = {
      isHttps: cameByHttps(headers, config.publicUrl),
      peer,
      forwarding: headers["x-forwarded-for"] === undefined ? "none" : isTrusted(peer, 0) ? "trusted" : "untrusted",
    };
    response.setHeader(ECHO_HEADER, JSON.stringify(echo));
    next();
  };
}

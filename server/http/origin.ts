import type { IncomingHttpHeaders } from "node:http";

/** A browser names the page's origin, which must be this site. A script names none, and has no one's cookies to abuse. */
export function isOwnOrigin(headers: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origin === publicUrl) return true;
  const url = URL.parse(origin);
  // Whoever is on the network can forge a plain HTTP page under our name. A false header here only refuses more.
  const protocols = headers["x-forwarded-proto"] === "https" ? /^https:$/ : /^https?:$/;
  return url !== null && protocols.test(url.protocol) && url.host === host?.toLowerCase();
}

/** A link, a picture or a frame on another site sends no origin, but the browser still says where it came from. */
export function isCrossSite(headers: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  return !isOwnOrigin(headers, publicUrl) || /^(cross|same)-site$/.test(headers["sec-fetch-site"] ?? "");
}

/** The server itself speaks plain HTTP, so only PUBLIC_URL can be an HTTPS address. */
export function cameByHttps(headers: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  if (!publicUrl?.startsWith("https:") || headers["x-forwarded-proto"] === "http") return false;
  return [headers.host, headers["x-forwarded-host"]].includes(publicUrl.slice("https://".length));
}

/** The address by which this visitor knows the site: PUBLIC_URL, a LAN address, localhost or 127.0.0.1. */
export function siteAddress(headers: IncomingHttpHeaders, publicUrl: string | undefined): URL {
  if (headers.origin && isOwnOrigin(headers, publicUrl)) return new URL(headers.origin);
  const published = URL.parse(publicUrl ?? "");
  if (published && [headers.host, headers["x-forwarded-host"]].includes(published.host)) return published;
  return URL.parse(`http://${headers.host}`) ?? published ?? new URL("http://localhost");
}

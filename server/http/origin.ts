import type { IncomingHttpHeaders } from "node:http";

/** A browser names the page's origin, which must be this site. A script names none, and has no one's cookies to abuse. */
export function isOwnOrigin({ origin, host }: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  if (origin === undefined || origin === publicUrl) return true;
  const url = URL.parse(origin);
  return url !== null && /^https?:$/.test(url.protocol) && url.host === host?.toLowerCase();
}

/** The address by which this visitor knows the site: PUBLIC_URL, a LAN address, localhost or 127.0.0.1. */
export function siteAddress(headers: IncomingHttpHeaders, publicUrl: string | undefined): URL {
  if (headers.origin && isOwnOrigin(headers, publicUrl)) return new URL(headers.origin);
  const published = URL.parse(publicUrl ?? "");
  if (published && [headers.host, headers["x-forwarded-host"]].includes(published.host)) return published;
  return URL.parse(`http://${headers.host}`) ?? published ?? new URL("http://localhost");
}

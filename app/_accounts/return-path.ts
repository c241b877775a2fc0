const HERE = "http://here.invalid";
/** The ways in and out are nowhere to come back to, and their tokens must not be passed on. */
const WAYS_IN = /^\/(continue|reset-password|forgot-password|sign-in|sign-up|account-deleted)([/?]|$)/;

/** Where to go after signing in: the given path if it is on this site, and otherwise home. */
export function returnPath(next: string | string[] | undefined): string {
  if (typeof next !== "string" || !next.startsWith("/") || !URL.canParse(next, HERE)) return "/";
  const url = new URL(next, HERE);
  // "/.//elsewhere" is on this site, but its path would be read as another host.
  if (url.origin !== HERE || url.pathname.startsWith("//") || WAYS_IN.test(url.pathname)) return "/";
  return url.pathname + url.search;
}

export function accountPath(page: "/sign-in" | "/sign-up", next: string): string {
  return next === "/" || WAYS_IN.test(next) ? page : `${page}?${new URLSearchParams({ next })}`;
}

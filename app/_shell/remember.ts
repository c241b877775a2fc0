const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Keeps a choice on this device, where the server can read it before it draws a page. */
export function remember(cookie: string, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http.
  document.cookie = `${cookie}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

export function recall(cookie: string): string | undefined {
  return document.cookie.match(`(?:^|; )${cookie}=([^;]*)`)?.[1];
}

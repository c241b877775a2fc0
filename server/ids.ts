/** Postgres answers a malformed uuid with an error, so an id from outside is checked before any query sees it. */
export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text);
}

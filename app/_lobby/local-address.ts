/** Whether a link leads to whichever computer opens it, and so is of no use to a friend. */
export function isLocalAddress(link: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}

let isUnderWay = false;

/** A full page load, so that no socket or cache outlives a change of who is signed in. */
export function reloadAt(path: string): undefined {
  isUnderWay = true;
  location.replace(path);
}

/** The page of a link that signs somebody in. It has no use for the sign-in that the browser has already. */
export function isSignInLink(path: string): boolean {
  return /^\/(continue|reset-password)\//.test(path);
}

/**
 * Whether this page is itself changing who is signed in, and so must not be loaded afresh for that: it would find its
 * own link spent, or call off the load that it has begun.
 */
export function isChangingAccount(): boolean {
  return isUnderWay || isSignInLink(location.pathname);
}

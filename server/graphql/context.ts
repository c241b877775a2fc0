import type { Locale } from "../../rules";
import type { Caller } from "../accounts/authenticate";
import type { SignedIn } from "../accounts/hold";
import { createLoaders, type Loaders } from "../games/loaders";
import { Refusal } from "../refusal";
import type { Services } from "../services";

export interface Context extends Caller {
  services: Services;
  locale: Locale;
  /** What the sender is counted under: see limits/address.ts. */
  address: string;
  loaders: Loaders;
}

export function createContext(services: Services, caller: Caller, locale: Locale, address: string): Context {
  return { services, locale, address, loaders: createLoaders(services.db), ...caller };
}

/** The id of whoever is asking, for operations that need a sign-in or an API token. */
export function viewerId({ user }: Caller): string {
  if (!user) throw new Refusal("signedOut");
  return user.id;
}

/** The same, for operations that manage the account, which an API token may not. */
export function requireBrowserSignIn(caller: Caller): string {
  return signedIn(caller).userId;
}

/** The same again, with the sign-in, for `holdSignIn`. */
export function signedIn(caller: Caller): SignedIn {
  const userId = viewerId(caller);
  if (!caller.signInId) throw new Refusal("browserOnly");
  return { userId, signInId: caller.signInId };
}

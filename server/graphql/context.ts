import type { Locale } from "../../rules";
import { authenticate } from "../accounts/sign-ins";
import type { User } from "../accounts/users";
import { createLoaders, type Loaders } from "../games/loaders";
import { Refusal } from "../refusal";
import type { Services } from "../services";

export interface Context {
  services: Services;
  user: User | null;
  /** It tells one of a player's devices from another. */
  signInId: string | null;
  locale: Locale;
  loaders: Loaders;
}

export async function createContext(services: Services, signInId: string | null, locale: Locale): Promise<Context> {
  return {
    services,
    locale,
    signInId,
    user: await authenticate(services.db, signInId),
    loaders: createLoaders(services.db),
  };
}

/** The id of whoever is asking, for operations that need a sign-in. */
export function viewerId({ user }: Context): string {
  if (!user) throw new Refusal("signedOut");
  return user.id;
}

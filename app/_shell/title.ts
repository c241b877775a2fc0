import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";

type TitleKey =
  | "account.signIn"
  | "account.signUp"
  | "history.title"
  | "settings.title"
  | "game.title"
  | "security.forgot.title"
  | "data.deleted.title";

/** A page's `generateMetadata`, for a title in the viewer's language. */
export function titled(key: TitleKey): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) });
}

import { redirect } from "next/navigation";
import { cache } from "react";
import { ask } from "../_api/ask";
import { graphql, type ResultOf } from "../_api/graphql";
import { LANGUAGES, LOCALES, type Locale } from "../_i18n/locales";
import { accountPath } from "./return-path";

const ViewerQuery = graphql(`
  query Viewer {
    me { id name email isGuest language }
  }
`);

export type Viewer = NonNullable<ResultOf<typeof ViewerQuery>["me"]>;

/** Who is signed in, asked once a request. */
export const getViewer = cache(async (): Promise<Viewer | null> => (await ask(ViewerQuery, {})).me);

/** The language on the viewer's account. If the API is down, the error page must still find one. */
export async function pickedLocale(): Promise<Locale | undefined> {
  const viewer = await getViewer().catch(() => null);
  return LOCALES.find((locale) => LANGUAGES[locale] === viewer?.language);
}

/** Sends anyone signed out to sign in, and then back to `path`. */
export async function requireViewer(path: string): Promise<Viewer> {
  return (await getViewer()) ?? redirect(accountPath("/sign-in", path));
}

"use client";

import { useEffect } from "react";
import { type Client, useClient } from "urql";
import { graphql } from "../_api/graphql";
import { mutate } from "../_api/reply";
import { recall, remember } from "../_shell/remember";
import { LANGUAGES, LOCALE_COOKIE, LOCALES, type Locale } from "./locales";

const SetLanguage = graphql("mutation SetLanguage($language: Language!) { setLanguage(language: $language) }");

/** Someone who is signed out is refused, and has only the cookie. */
export async function saveLanguage(client: Client, locale: Locale): Promise<void> {
  await mutate(client, SetLanguage, { language: LANGUAGES[locale] });
}

/** Gives this device the account's language, or the account one that was picked here before signing in. */
export function AccountLanguage({ picked }: { picked: Locale | undefined }): null {
  const client = useClient();
  useEffect(() => {
    const here = LOCALES.find((locale) => locale === recall(LOCALE_COOKIE));
    if (picked) remember(LOCALE_COOKIE, picked);
    else if (here) void saveLanguage(client, here);
  }, [client, picked]);
  return null;
}

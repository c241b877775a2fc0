import type { Metadata } from "next";
import { headers } from "next/headers";
import { getLocale, getTranslations } from "next-intl/server";
import { getSite } from "../_guests/site";

const PICTURE = { path: "/invite-card.jpg", width: 1200, height: 630, type: "image/jpeg" };

/** PUBLIC_URL, or else the address that the crawler itself came by. */
async function siteOrigin(): Promise<string> {
  const [{ publicUrl }, given] = await Promise.all([getSite(), headers()]);
  const protocol = given.get("x-forwarded-proto") === "https" ? "https" : "http";
  return publicUrl ?? URL.parse(`${protocol}://${given.get("host")}`)?.origin ?? "http://localhost";
}

/** The card that a chat app shows under a private link to `path`. */
export async function previewCard(path: string, title: string, description: string): Promise<Metadata> {
  const [origin, locale, t] = await Promise.all([siteOrigin(), getLocale(), getTranslations("site")]);
  const { path: picture, ...size } = PICTURE;
  const card = { title, description, images: [{ url: origin + picture, alt: t("name"), ...size }] };
  return {
    // Next fills its title template with String.replace, which would expand a "$&" in a player's name.
    title: { absolute: `${title} · ${t("name")}` },
    description,
    robots: { index: false, follow: false },
    openGraph: {
      ...card,
      type: "website",
      url: origin + path,
      siteName: t("name"),
      locale: locale === "en" ? "en_US" : "zh_TW",
    },
    twitter: { ...card, card: "summary_large_image" },
  };
}

import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { find, query } from "../../_api/server";
import { GalleryQuery } from "../../_gallery/documents";
import { Gallery } from "../../_gallery/gallery";
import { PageTitle } from "../../_ui/headings";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("gallery"))("title") };
}

export default async function CardsPage({
  searchParams,
}: {
  searchParams: Promise<{ set?: string | string[] }>;
}): Promise<ReactNode> {
  const t = await getTranslations("gallery");
  const [id] = [(await searchParams).set].flat();
  const asked = id ? (await find(GalleryQuery, { id }))?.cardSet : null;
  const set = asked ?? (await query(GalleryQuery, {})).cardSet;
  if (!set) notFound();
  return (
    <div className="grid grid-cols-1 gap-5">
      <div>
        <PageTitle title={t("title")} />
        <p className="text-muted">{t("intro", { set: set.name })}</p>
      </div>
      {id && !asked && <p className="panel px-4 py-3">{t("unknownSet")}</p>}
      <Gallery cards={set.cards} />
    </div>
  );
}

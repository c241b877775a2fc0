import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { requireViewer } from "../../_accounts/viewer";
import { find, query } from "../../_api/server";
import { History, HistoryQuery } from "../../_history/history";
import { titled } from "../../_shell/title";

export const generateMetadata = titled("history.title");

export default async function HistoryPage({
  searchParams,
}: {
  searchParams: Promise<{ after?: string | string[] }>;
}): Promise<ReactNode> {
  await requireViewer("/history");
  const { after } = await searchParams;
  if (typeof after !== "string") return <History page={(await query(HistoryQuery, {})).myGames} isFirstPage />;
  const older = await find(HistoryQuery, { after });
  if (!older?.myGames.nodes.length) redirect("/history");
  return <History page={older.myGames} isFirstPage={false} />;
}

import type { ReactNode } from "react";
import { requireViewer } from "../../_accounts/viewer";
import { type Address, historyPath, readCursor, readFilter } from "../../_history/address";
import { History } from "../../_history/history";
import { loadHistory } from "../../_history/load";
import { titled } from "../../_shell/title";

export const generateMetadata = titled("history.title");

export default async function HistoryPage({ searchParams }: { searchParams: Promise<Address> }): Promise<ReactNode> {
  const address = await searchParams;
  const [filter, cursor] = [readFilter(address), readCursor(address)];
  const viewer = await requireViewer(historyPath(filter, cursor));
  return <History {...(await loadHistory(filter, cursor))} filter={filter} viewerId={viewer.id} />;
}

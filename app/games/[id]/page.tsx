import type { ReactNode } from "react";
import { requireViewer } from "../../_accounts/viewer";
import { GameTable } from "../../_table/game-table";

export default async function GamePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireViewer(`/games/${id}`);
  return <GameTable gameId={id} />;
}

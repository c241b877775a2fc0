import type { ReactNode } from "react";
import { getViewer } from "../_accounts/viewer";
import { query } from "../_api/server";
import { CurrentGamesQuery, loadCurrentGames } from "../_home/current-games";
import { Dashboard } from "../_home/dashboard";
import { Welcome } from "../_home/welcome";

export default async function HomePage(): Promise<ReactNode> {
  if (!(await getViewer())) return <Welcome />;
  return <Dashboard initialGames={await loadCurrentGames((variables) => query(CurrentGamesQuery, variables))} />;
}

import { find, query } from "../_api/server";
import { type Cursor, type Filter, isFiltered, NO_FILTER } from "./address";
import { type HistoryPage, HistoryQuery, type Opponent, OpponentQuery, variablesFor } from "./documents";

export interface LoadedHistory {
  page: HistoryPage;
  opponents: Opponent[];
  /** Whether an empty history has cancelled games to lead to. */
  hasOnlyCancelled: boolean;
}

/** A cursor that leads nowhere gives way to the filter's first page. */
export async function loadHistory(filter: Filter, cursor: Cursor | null): Promise<LoadedHistory> {
  const paged = cursor && (await find(HistoryQuery, variablesFor(filter, cursor)));
  const found = paged?.history.nodes.length ? paged : await query(HistoryQuery, variablesFor(filter, null));
  const { history: page, historyOpponents } = found;
  const isEmpty = page.nodes.length === 0 && !isFiltered(filter);
  const cancelled = isEmpty
    ? await query(HistoryQuery, variablesFor({ ...NO_FILTER, result: "cancelled" }, null))
    : null;
  return {
    page,
    opponents: await withChosen(historyOpponents, filter.opponent),
    hasOnlyCancelled: Boolean(cancelled?.history.nodes.length),
  };
}

/** The list has the latest opponents, and a profile can lead here with an earlier one. */
async function withChosen(listed: Opponent[], playerId: string): Promise<Opponent[]> {
  if (!playerId || listed.some(({ id }) => id === playerId)) return listed;
  const chosen = await find(OpponentQuery, { playerId });
  return chosen ? [...listed, chosen.profile.player] : listed;
}

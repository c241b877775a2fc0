import type pg from "pg";
import { type GameState, prompts, viewFor } from "../../rules";
import { chooseOptions } from "../../rules/bots";
import { defaultSet } from "../../rules/cards/sets";
import { itemAt } from "../../rules/engine/lists";
import { sendMessage } from "../../server/chat/send";
import { act } from "../../server/games/play";
import { apiPromptId } from "../../server/games/prompt-ids";
import type { Services } from "../../server/services";
import { packGame } from "../../server/upkeep/pack";
import { SEATS } from "../server/table";
import type { Account } from "../support/player";
import { addAccounts, dealGame } from "../support/staging";

/** `ended` is a finished game in its last day before packing. */
export const STAGES = ["packed", "ended", "running"] as const;
export type Stage = (typeof STAGES)[number];

/** What is really played, for the rest to be copied from. */
export interface Originals {
  /** They play the games that are copied. */
  authors: Account[];
  games: Record<Stage, string[]>;
  /** They are the ones who are timed. */
  regulars: Account[];
  regularsGames: string[];
}

const HALF_WAY = 6;

export async function storedState(pool: pg.Pool, gameId: string): Promise<GameState> {
  const { rows } = await pool.query<{ state: GameState }>("select state from snapshots where game_id = $1", [gameId]);
  return itemAt(rows, 0).state;
}

/** What a normal bot would do next. */
export function nextMove(gameId: string, state: GameState): { seat: number; promptId: string; optionIds: string[] } {
  const { seat, id } = itemAt(prompts(defaultSet, state), 0);
  const optionIds = chooseOptions(defaultSet, viewFor(defaultSet, state, seat), Math.random);
  return { seat, promptId: apiPromptId(gameId, id), optionIds };
}

/** By seat. */
export async function seated<Owner extends { id: string }>(
  pool: pg.Pool,
  gameId: string,
  owners: Owner[],
): Promise<Owner[]> {
  const { rows } = await pool.query("select owner_id from seats where game_id = $1 order by index", [gameId]);
  return rows.flatMap(({ owner_id }) => owners.filter(({ id }) => id === owner_id));
}

async function play(services: Services, accounts: Account[], untilRound = Number.POSITIVE_INFINITY): Promise<string> {
  const gameId = await dealGame(services, accounts);
  const bySeat = await seated(services.pool, gameId, accounts);
  for (const { id } of accounts) await sendMessage(services, id, { gameId, text: "Good luck!", key: null });
  for (;;) {
    const state = await storedState(services.pool, gameId);
    if (state.phase === "over" || state.round >= untilRound) return gameId;
    const { seat, ...answer } = nextMove(gameId, state);
    await act(services, itemAt(bySeat, seat).id, { gameId, ...answer });
  }
}

function several<Item>(count: number, make: () => Promise<Item>): Promise<Item[]> {
  return Promise.all(Array.from({ length: count }, make));
}

export async function playOriginals(services: Services): Promise<Originals> {
  const [authors, regulars] = [await addAccounts(services, SEATS), await addAccounts(services, SEATS)];
  const games = {
    packed: await several(6, () => play(services, authors)),
    ended: await several(2, () => play(services, authors)),
    running: await several(2, () => play(services, authors, HALF_WAY)),
  };
  for (const id of games.packed) await services.transaction((tx) => packGame(tx, id));
  return { authors, games, regulars, regularsGames: await several(3, () => play(services, regulars, 2)) };
}

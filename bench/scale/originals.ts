import type pg from "pg";
import type { Database } from "../../db";
import { type GameState, prompts, viewFor } from "../../rules";
import { chooseOptions } from "../../rules/bots";
import { defaultSet } from "../../rules/cards/sets";
import { itemAt } from "../../rules/engine/lists";
import { apiPromptId } from "../../server/games/prompt-ids";
import { packGame } from "../../server/upkeep/pack";
import { SEATS } from "../server/table";
import { startGame } from "../support/games";
import { Player } from "../support/player";
import { sendMove } from "../support/table-page";

/** `ended` is a finished game in its last day before packing. */
export const STAGES = ["packed", "ended", "running"] as const;
export type Stage = (typeof STAGES)[number];

/** What is really played, for the rest to be copied from. */
export interface Originals {
  /** They play the games that are copied. */
  authors: Player[];
  games: Record<Stage, string[]>;
  /** They are the ones who are timed. */
  regulars: Player[];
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
export async function seated(pool: pg.Pool, gameId: string, players: Player[]): Promise<Player[]> {
  const { rows } = await pool.query("select owner_id from seats where game_id = $1 order by index", [gameId]);
  return rows.flatMap(({ owner_id }) => players.filter(({ id }) => id === owner_id));
}

async function play(pool: pg.Pool, players: Player[], untilRound = Number.POSITIVE_INFINITY): Promise<string> {
  const gameId = await startGame(players, "DAY");
  const bySeat = await seated(pool, gameId, players);
  for (const player of players) {
    await player.ask('mutation($gameId: ID!) { sendChatMessage(gameId: $gameId, text: "Good luck!") { __typename } }', {
      gameId,
    });
  }
  for (;;) {
    const state = await storedState(pool, gameId);
    if (state.phase === "over" || state.round >= untilRound) return gameId;
    const { seat, ...answer } = nextMove(gameId, state);
    await sendMove(itemAt(bySeat, seat), { gameId, ...answer });
  }
}

function several<Item>(count: number, make: (number: number) => Promise<Item>): Promise<Item[]> {
  return Promise.all(Array.from({ length: count }, (_, at) => make(at + 1)));
}

export async function playOriginals(url: string, { pool, transaction }: Database): Promise<Originals> {
  const authors = await several(SEATS, (number) => Player.signUp(url, `Player ${number}`));
  const regulars = await several(SEATS, (number) => Player.signUp(url, `Regular ${number}`));
  const games = {
    packed: await several(6, () => play(pool, authors)),
    ended: await several(2, () => play(pool, authors)),
    running: await several(2, () => play(pool, authors, HALF_WAY)),
  };
  for (const id of games.packed) await transaction((tx) => packGame(tx, id));
  const regularsGames = await several(3, () => play(pool, regulars, 2));
  await Promise.all([...authors, ...regulars].map((player) => player.close()));
  return { authors, games, regulars, regularsGames };
}

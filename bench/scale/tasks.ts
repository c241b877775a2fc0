import { deepStrictEqual, ok } from "node:assert";
import type { TypedDocumentNode } from "@urql/core";
import type pg from "pg";
import { UnreadChatsChanged } from "../../app/_chat/use-unread";
import { HistoryQuery } from "../../app/_history/documents";
import { CurrentGamesQuery, loadCurrentGames } from "../../app/_home/current-games";
import { NotificationsChanged } from "../../app/_notifications/use-notifications";
import { itemAt } from "../../rules/engine/lists";
import { PAGE_SIZE } from "../history/query";
import type { Player } from "../support/player";
import type { Screen } from "../support/screen";
import { nextMove, storedState } from "./originals";

/** One of the two sites, as the regulars use it. */
export interface Side {
  pool: pg.Pool;
  player: Player;
  /** The regulars' running games, each by seat. Both sites have the same ones. */
  tables: Screen[][];
}

/** Prepares one sample, off the clock, and gives what to time on each side. That throws at a wrong answer. */
export type Task = (sides: Side[], sample: number) => Promise<(() => Promise<unknown>)[]>;

function gameIds({ tables }: Side): string[] {
  return tables.map((screens) => itemAt(screens, 0).gameId).sort();
}

const move: Task = async (sides, sample) => {
  const tables = sides.map((side) => itemAt(side.tables, sample % side.tables.length));
  const { gameId } = itemAt(itemAt(tables, 0), 0);
  const states = await Promise.all(sides.map(({ pool }) => storedState(pool, gameId)));
  deepStrictEqual(states[0], states[1], "The same moves led to different games.");
  const { seat, promptId, optionIds } = nextMove(gameId, itemAt(states, 0));
  return tables.map((screens) => () => itemAt(screens, seat).move(promptId, optionIds));
};

const homePage: Task = async (sides) =>
  sides.map((side) => async () => {
    const page = await side.player.page("/");
    ok(
      gameIds(side).every((id) => page.includes(id)),
      "The home page lacks a game.",
    );
  });

function firstPush<Data>(player: Player, document: TypedDocumentNode<Data, Record<string, never>>): Promise<void> {
  return new Promise<() => void>((resolve, reject) => {
    const stop = player.follow(document, {}, () => resolve(stop), reject);
  }).then((stop) => stop());
}

const homeQueries: Task = async (sides) =>
  sides.map((side) => async () => {
    const { player } = side;
    await Promise.all([firstPush(player, NotificationsChanged), firstPush(player, UnreadChatsChanged)]);
    const games = await loadCurrentGames((variables) => player.ask(CurrentGamesQuery, variables));
    deepStrictEqual(games.map(({ id }) => id).sort(), gameIds(side), "The home page has the wrong games.");
  });

/** What it must show is read from the games themselves, which the history does not search. */
function history(result?: "WON"): Task {
  const expected = new Map<Side, string[]>();
  async function latestGames({ pool, player }: Side): Promise<string[]> {
    const { rows } = await pool.query<{ id: string }>(
      `select id from games join seats on game_id = id
       where owner_id = $1 and status = 'FINISHED' and ($2::text is null or outcome = $2)
       order by ended_at desc limit ${PAGE_SIZE}`,
      [player.id, result],
    );
    return rows.map(({ id }) => id);
  }
  return async (sides) => {
    for (const side of sides) if (!expected.has(side)) expected.set(side, await latestGames(side));
    return sides.map((side) => async () => {
      const { nodes } = (await side.player.ask(HistoryQuery, { first: PAGE_SIZE, filter: { result } })).history;
      deepStrictEqual(
        nodes.map(({ id }) => id),
        expected.get(side),
        "The history has the wrong games.",
      );
    });
  };
}

export const TASKS: Record<string, Task> = {
  "a move": move,
  "the home page": homePage,
  "the home page's queries": homeQueries,
  history: history(),
  "history, games won": history("WON"),
};

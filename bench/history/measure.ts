import { deepStrictEqual } from "node:assert";
import { sql } from "drizzle-orm";
import { itemAt } from "../../rules/engine/lists";
import type { RunningServer } from "../../server/start";
import { timeInTurn } from "../support/in-turn";
import { Player } from "../support/player";
import { careerOf } from "./games";
import { type PageToTime, pagesOf } from "./pages";
import { HISTORY, type HistoryAnswer } from "./query";
import { storeCareer } from "./store";

export const SMALL = 100;
const WARM_UPS = 5;

interface Account {
  player: Player;
  pages: PageToTime[];
}

export interface Timing {
  name: string;
  small: { medianMs: number; games: number };
  large: { medianMs: number; games: number };
  ratio: number;
}

export async function measure(server: RunningServer, largeGames: number, samples: number): Promise<Timing[]> {
  const stored = [];
  for (const count of [SMALL, largeGames]) {
    const player = await Player.signUp(server.url, `Owner of ${count}`);
    const career = careerOf(player.id, count);
    await storeCareer(server.services, career);
    stored.push({ player, career });
  }
  // As either kind of database would have done by itself, long before anybody had played so many.
  await server.services.db.execute(sql`vacuum (analyze)`);
  const accounts: Account[] = [];
  for (const { player, career } of stored) accounts.push({ player, pages: await pagesOf(player, career) });

  const timings: Timing[] = [];
  for (const at of itemAt(accounts, 0).pages.keys()) timings.push(await compare(accounts, at, samples));
  return timings;
}

async function compare(accounts: Account[], at: number, samples: number): Promise<Timing> {
  const sides = accounts.map(({ player, pages }) => ({ player, page: itemAt(pages, at) }));
  const work = sides.map(({ player, page }) => async () => {
    const { history } = await player.ask<HistoryAnswer, object>(HISTORY, page.variables);
    deepStrictEqual(
      history.nodes.map(({ id }) => id),
      page.gameIds,
      `The page "${page.name}" has the wrong games.`,
    );
  });
  const times = await timeInTurn({ warmUps: WARM_UPS, samples }, async () => work);
  const figures = sides.map(({ page }, side) => ({ medianMs: itemAt(times, side), games: page.gameIds.length }));
  const [small, large] = [itemAt(figures, 0), itemAt(figures, 1)];
  return { name: itemAt(sides, 0).page.name, small, large, ratio: large.medianMs / small.medianMs };
}

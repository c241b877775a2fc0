import { deepStrictEqual } from "node:assert";
import { sql } from "drizzle-orm";
import { itemAt } from "../../rules/engine/lists";
import type { RunningServer } from "../../server/start";
import { median } from "../../tools/simulate/statistics";
import { Client, HISTORY, type HistoryAnswer } from "./client";
import { careerOf } from "./games";
import { type PageToTime, pagesOf } from "./pages";
import { storeCareer } from "./store";

export const SMALL = 100;
const WARM_UPS = 5;

interface Account {
  client: Client;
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
    const client = new Client(server.url);
    const career = careerOf(await client.signUp(`Owner of ${count}`), count);
    await storeCareer(server.services, career);
    stored.push({ client, career });
  }
  // As either kind of database would have done by itself, long before anybody had played so many.
  await server.services.db.execute(sql`vacuum (analyze)`);
  const accounts: Account[] = [];
  for (const { client, career } of stored) accounts.push({ client, pages: await pagesOf(client, career) });

  const timings: Timing[] = [];
  for (const at of itemAt(accounts, 0).pages.keys()) timings.push(await compare(accounts, at, samples));
  return timings;
}

/** The accounts take turns, and turns at going first, so that a busy machine slows both alike. */
async function compare(accounts: Account[], at: number, samples: number): Promise<Timing> {
  const sides = accounts.map(({ client, pages }) => ({ client, page: itemAt(pages, at), times: [] as number[] }));
  for (let sample = -WARM_UPS; sample < samples; sample++) {
    for (const { client, page, times } of sample % 2 === 0 ? sides : sides.toReversed()) {
      const start = performance.now();
      const { history } = await client.ask<HistoryAnswer>(HISTORY, page.variables);
      if (sample >= 0) times.push(performance.now() - start);
      deepStrictEqual(
        history.nodes.map(({ id }) => id),
        page.gameIds,
        `The page "${page.name}" has the wrong games.`,
      );
    }
  }
  const figures = sides.map(({ page, times }) => ({ medianMs: median(times), games: page.gameIds.length }));
  const [small, large] = [itemAt(figures, 0), itemAt(figures, 1)];
  return { name: itemAt(sides, 0).page.name, small, large, ratio: large.medianMs / small.medianMs };
}

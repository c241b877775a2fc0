import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "../../rules/engine/lists";
import { SEATS } from "../server/table";
import { type Later, withCleanup } from "../support/cleanup";
import { anyAnswer } from "../support/games";
import { type Account, Player } from "../support/player";
import type { Measured } from "../support/process";
import { Screen } from "../support/screen";
import { startPostgres, startSite } from "../support/site";
import { addAccounts, dealGame, openStaging } from "../support/staging";
import { followEveryPage } from "../support/table-page";

const TABLES_AT_ONCE = 5;
/** Rendering a page loads code that then stays in memory. */
const TABLES_WITH_PAGES = 5;

export interface Figures {
  subscribers: number;
  /** Resident memory, in millions of bytes. */
  emptyMb: number;
  /** The most that was seen in the second half of the idle time. */
  idleMb: number;
  afterPushMb: number;
  /** The share of one core that the server used while they were idle. */
  idleLoad: number;
}

async function inBatches<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (let at = 0; at < items.length; at += TABLES_AT_ONCE) {
    results.push(...(await Promise.all(items.slice(at, at + TABLES_AT_ONCE).map(work))));
  }
  return results;
}

async function seatTables(
  later: Later,
  databaseUrl: string,
  count: number,
): Promise<{ id: string; accounts: Account[] }[]> {
  const services = await openStaging(later, databaseUrl);
  return inBatches([...Array(count).keys()], async () => {
    const accounts = await addAccounts(services, SEATS);
    return { id: await dealGame(services, accounts), accounts };
  });
}

/** One seat makes its opening choices, which changes what all four see. */
async function pushToAll(screens: Screen[]): Promise<void> {
  const before = await Promise.all(screens.map((screen) => screen.view()));
  const mover = itemAt(screens, 0);
  for (let { prompt } = itemAt(before, 0); prompt; ) ({ prompt } = await mover.move(prompt.id, anyAnswer(prompt)));
  await Promise.all(screens.map((screen, seat) => screen.view(itemAt(before, seat).version + 1)));
}

async function megabytes(site: Measured): Promise<number> {
  return (await site.usage()).residentBytes / 1e6;
}

export async function measure(later: Later, tableCount: number, seconds: number): Promise<Figures> {
  const databaseUrl = await startPostgres(later);
  console.error("Making accounts and games...");
  const games = await withCleanup((soon) => seatTables(soon, databaseUrl, tableCount));

  console.error("Connecting...");
  const site = await startSite(later, databaseUrl);
  const tabs = games.map(({ id, accounts }) => ({
    id,
    players: accounts.map((account) => Player.signedIn(site.url, account)),
  }));
  later(() => Promise.all(tabs.flatMap(({ players }) => players.map((player) => player.close()))));
  for (const { id, players } of tabs.slice(0, TABLES_WITH_PAGES)) {
    for (const path of ["/", "/history", `/games/${id}`]) await itemAt(players, 0).page(path);
  }
  const emptyMb = await megabytes(site);
  const failures: Error[] = [];
  const tables = await inBatches(tabs, async ({ id, players }) => {
    for (const player of players) followEveryPage(player, (error) => failures.push(error));
    const screens = players.map((player) => new Screen(player, id));
    await Promise.all(screens.map((screen) => screen.view()));
    return screens;
  });

  console.error("Idling...");
  const [start, { processorMs }] = [performance.now(), await site.usage()];
  const readings: number[] = [];
  while (readings.length < seconds) readings.push(await sleep(1000).then(() => megabytes(site)));
  const idleLoad = ((await site.usage()).processorMs - processorMs) / (performance.now() - start);

  console.error("Pushing to everyone...");
  await inBatches(tables, pushToAll);
  if (failures[0]) throw failures[0];
  site.check();
  const idleMb = Math.max(...readings.slice(Math.floor(seconds / 2)));
  return { subscribers: tables.flat().length, emptyMb, idleMb, afterPushMb: await megabytes(site), idleLoad };
}

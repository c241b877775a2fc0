// The child process behind `Site`: the real server and the built pages, with short games and a fixed seed.
import { setTimeout } from "node:timers/promises";
import { and, isNull, lte } from "drizzle-orm";
import { dueWork, site } from "../../db/schema";
import { defaultSet } from "../../rules/cards/sets";
import { shortSet } from "../../rules/testing/short-set";
import { readConfig } from "../../server/config";
import { topics } from "../../server/hub";
import { startServer } from "../../server/start";
import { nextApp } from "../../server/web";
import { arrange } from "./arrange";

const SEED = "5eed".repeat(16);

let aheadMs = Number(process.argv[2]);

const server = await startServer({
  config: readConfig(process.env),
  cardSet: process.argv[3] === "shipped" ? defaultSet : shortSet,
  newSeed: () => SEED,
  now: () => new Date(Date.now() + aheadMs),
  web: nextApp(),
});

async function pass(ms: number): Promise<void> {
  const { db, hub, now } = server.services;
  // The heartbeat goes first, or the jump would be taken for downtime.
  await db.update(site).set({ heartbeatAt: new Date(Date.now() + ms) });
  aheadMs = ms;
  do {
    hub.hear(topics.work);
    await setTimeout(20);
  } while (await db.$count(dueWork, and(lte(dueWork.dueAt, now()), isNull(dueWork.parkedAt))));
}

process.on("message", async ({ ahead, gameId, layout }) => {
  try {
    await (layout ? arrange(server.services, gameId, layout) : pass(ahead));
    process.send!({});
  } catch (error) {
    process.send!({ failure: error.stack });
  }
});

// "disconnect" means that the test runner is gone.
for (const event of ["SIGTERM", "disconnect"]) process.once(event, () => server.close().then(() => process.exit(0)));
process.send!(server.port);

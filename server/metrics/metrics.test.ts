import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { backupFolder, backupName } from "../../db/backup/folder";
import { dueWork } from "../../db/schema";
import { readConfig } from "../config";
import { sceneForFile, TEST } from "../notifications/testing/scene";
import { ACT, move, startedGame, WATCH } from "../testing/games";
import { eventually } from "../testing/visitor";
import { serveMetrics } from "./serve";

const scene = sceneForFile();
const { site } = scene;
scene.config.metrics = { host: "127.0.0.1", port: 0 };

async function scrape() {
  const lines = (await (await fetch(site.server.metricsUrl)).text()).split("\n").filter((line) => /^\w/.test(line));
  return Object.fromEntries(lines.map((line) => line.split(" ")).map(([series, value]) => [series, Number(value)]));
}

const reads = (expected) => eventually(async () => expect(await scrape()).toMatchObject(expected));

test("metrics are off unless asked for, and stay on loopback when the site does not", async () => {
  expect(readConfig({}).metrics).toBeUndefined();
  expect(readConfig({ HOST: "0.0.0.0", METRICS_PORT: "9464" }).metrics).toEqual({ host: "127.0.0.1", port: 9464 });
  expect(readConfig({ METRICS_PORT: "0.0.0.0:9464" }).metrics).toEqual({ host: "0.0.0.0", port: 9464 });
  expect(readConfig({ METRICS_PORT: "[::1]:9464" }).metrics).toEqual({ host: "::1", port: 9464 });
  expect((await fetch(`${site.url}/metrics`)).status).toBe(404);
});

test("moves, bots' turns, sockets and deliveries are counted, under labels that name nobody", async () => {
  const ana = await site.person("Ana");
  const id = await startedGame([ana], 1);
  const socket = ana.connect();
  socket.subscribe(WATCH, { id });
  await move(ana, id);
  await ana.send(ACT, { input: { gameId: id, promptId: "stale", optionIds: [] } });
  await ana.fetch(`/games/${id}`);
  await scene.withPush(ana);
  await ana.get(TEST, { channel: "PUSH" });
  await reads({
    'anima_move_duration_seconds_count{outcome="accepted"}': 1,
    'anima_move_duration_seconds_count{outcome="refused"}': 1,
    'anima_move_duration_seconds_count{outcome="failed"}': 0,
    'anima_http_request_duration_seconds_count{route="/games",status="4xx"}': 1,
    'anima_work_duration_seconds_count{kind="botTurn",outcome="done"}': expect.any(Number),
    'anima_deliveries_total{channel="push",outcome="sent"}': 1,
    anima_sockets: 1,
    anima_subscriptions: 1,
    anima_database_up: 1,
    process_resident_memory_bytes: expect.any(Number),
  });
  expect(Object.keys(await scrape()).join()).not.toContain(id);
  await socket.client.dispose();
  await reads({ anima_sockets: 0, anima_subscriptions: 0 });
});

test("late work, parked games and the last backup are read from what is stored", async () => {
  const gameId = await startedGame(await site.people("Ana", "Bo"));
  const now = scene.clock.now().getTime();
  const late = { kind: "botSearch", gameId, dueAt: new Date(now - 90_000), leasedUntil: new Date(now + 1000) };
  await site.db.insert(dueWork).values(["a", "b"].map((subject) => ({ ...late, subject })));
  await reads({
    'anima_work_due{kind="botSearch"}': 2,
    'anima_work_lag_seconds{kind="botSearch"}': 90,
    anima_parked_games: 0,
  });

  await site.db.update(dueWork).set({ parkedAt: late.dueAt }).where(eq(dueWork.gameId, gameId));
  const folder = backupFolder(site.database.dataDir);
  const madeAt = new Date("2100-01-02T03:04:05Z");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, backupName(madeAt, "manual")), "");
  await reads({
    'anima_work_lag_seconds{kind="botSearch"}': 0,
    anima_parked_games: 1,
    anima_last_backup_timestamp_seconds: madeAt.getTime() / 1000,
  });
});

test("a scrape is answered while the database hangs", async () => {
  await site.server.services.transaction(async (tx) => {
    await tx.execute(sql`lock table due_work`);
    const figures = await scrape();
    expect(figures.anima_database_up).toBe(0);
    expect(figures['anima_database_connections{state="busy"}']).toBeGreaterThan(0);
  });
  await reads({ anima_database_up: 1 });
});

test("a port that is taken is reported by the setting's name", async () => {
  const { services, port } = site.server;
  services.metrics.registry.clear();
  const config = { ...services.config, metrics: { host: "127.0.0.1", port } };
  await expect(serveMetrics({ ...services, config })).rejects.toThrow(`METRICS_PORT names port ${port}`);
});

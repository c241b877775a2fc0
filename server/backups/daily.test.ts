import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { inspect } from "../../db/backup/decode";
import { backupName, newestBackup } from "../../db/backup/folder";
import { scratchForFile } from "../../db/backup/testing/files";
import { UPKEEP_MS } from "../../db/embedded";
import { newEmbeddedDatabase } from "../../db/testing/database";
import { DAY, HOUR } from "../clocks/limits";
import { TestClock } from "../testing/clock";
import { Site } from "../testing/site";
import { eventually } from "../testing/visitor";
import { startDailyBackups } from "./daily";
import { saveBackup } from "./save";

const clock = new TestClock();
const site = new Site({ now: clock.now });
const scratch = scratchForFile();
const today = () => backupName(clock.now(), "daily");

beforeAll(async () => {
  await site.start(await newEmbeddedDatabase());
  return () => site.server.close().then(site.database.drop);
});
afterEach(() => void vi.useRealTimers());

/** Backups that a test drives, in a data folder of their own. */
function daily(name: string, roomIn?) {
  const { services } = site.server;
  const dataDir = join(scratch.folder, name);
  const folder = join(dataDir, "backups");
  mkdirSync(folder, { recursive: true });
  const backups = startDailyBackups({ ...services, config: { ...services.config, dataDir } }, roomIn);
  onTestFinished(backups.stop);
  return { ...backups, folder, names: () => readdirSync(folder).sort() };
}

test("a site with no accounts makes none, so that it pushes out no real site's", async () => {
  const { look, names } = daily("empty");
  await look();
  expect(names()).toEqual([]);
  await site.person("Ana");
});

test("there is one a day, the newest seven are kept, and the host's own files are left alone", async () => {
  const { look, names, folder } = daily("rotating");
  await look();
  const made = [today()];
  const own = [backupName(new Date(0), "manual"), "notes.txt"];
  for (const name of [...own, `${today()}.123.partial`]) writeFileSync(join(folder, name), "");
  for (let day = 0; day < 8; day++) {
    clock.skip(HOUR);
    await look();
    clock.skip(DAY - HOUR);
    await look();
    made.push(today());
  }
  expect(names()).toEqual([...own, ...made.slice(-7)].sort());
});

test("backups dated by a clock that ran ahead do not cost today's", async () => {
  const { look, names, folder } = daily("ahead");
  await look();
  for (let day = 1; day < 9; day++) writeFileSync(join(folder, backupName(new Date(2040, 0, day), "daily")), "");
  clock.skip(DAY);
  await look();
  expect(names()).toContain(today());
});

test("on a full disk the good ones stay, the log says so once an hour, and it mends itself", async () => {
  let room = Number.POSITIVE_INFINITY;
  const { look, names } = daily("full", async () => room);
  await look();
  const before = names();
  room = 1_000_000;
  clock.skip(DAY);
  await look();
  await look();
  expect(names()).toEqual(before);
  expect(site.warnings.filter((line) => line.includes("nearly full"))).toHaveLength(1);
  room = Number.POSITIVE_INFINITY;
  clock.skip(HOUR);
  await look();
  expect(names()).toEqual([...before, today()]);
});

test("a file that the disk cuts short, or that does not read back, never gets a backup's name", async () => {
  const { folder, names, look } = daily("cut");
  await look();
  const before = names();
  async function* failing() {
    yield Buffer.from("begun");
    throw Object.assign(new Error(), { code: "ENOSPC" });
  }
  await expect(saveBackup(join(folder, "a"), failing())).rejects.toThrow(/the disk is full/);
  await expect(saveBackup(join(folder, "b"), [Buffer.from("{}")])).rejects.toThrow(/read back/);
  expect(names()).toEqual(before);
});

test("left alone, a site backs up as it starts, catches up after a sleep, and vacuums", async () => {
  await site.server.close();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  await site.start();
  const newest = async () => basename((await newestBackup(site.database.dataDir))?.file ?? "");
  const backedUp = () => expect.poll(newest, { timeout: 40_000 }).toBe(today());
  await backedUp();
  expect((await inspect((await newestBackup(site.database.dataDir)).file)).rows.get("users")).toBe(1);

  const { pool } = site.server.services;
  const size = async () => Number((await pool.query("select pg_relation_size('allowance_uses') as size")).rows[0].size);
  await pool.query("insert into allowance_uses select n, now() from generate_series(1, 2000) n");
  await pool.query("delete from allowance_uses");
  expect(await size()).toBeGreaterThan(0);
  clock.skip(3 * DAY);
  vi.advanceTimersByTime(UPKEEP_MS);
  await eventually(async () => expect(await size()).toBe(0));
  await backedUp();
  await site.server.close();
  expect(site.errors).toEqual([]);
});

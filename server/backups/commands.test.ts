import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { inspect } from "../../db/backup/decode";
import { entriesOf, everythingIn, scratchForFile } from "../../db/backup/testing/files";
import { newDatabase, newEmbeddedDatabase } from "../../db/testing/database";
import { animaTable } from "../cli/testing/command";
import { DAY } from "../clocks/limits";
import { see, timedGame } from "../clocks/testing/table";
import { TestClock } from "../testing/clock";
import { look, move, playUntil } from "../testing/games";
import { hostSet } from "../testing/host-set";
import { Site } from "../testing/site";
import type { Visitor } from "../testing/visitor";
import { withPool } from "./connect";
import { makeBackup } from "./make";
import { restoreBackup } from "./restore";

const { folder, write, seal } = scratchForFile();
const clock = new TestClock();
const site = new Site({ now: clock.now });
const SET = JSON.stringify(hostSet("Mine"));
/** For a test that opens several databases. It only catches a hang. */
const SLOW = { timeout: 180_000 };
const quiet = { logger: { warn: expect.unreachable } };
const envOf = ({ dataDir, databaseUrl }) => ({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl, ANIMA_SETTINGS_FILE: "" });
const setsOf = ({ dataDir }) => join(dataDir, "sets");

let players: Visitor[];
let id: string;
let file: string;

async function emptyDatabase(make = newDatabase) {
  const database = await make();
  onTestFinished(database.drop);
  return database;
}

beforeAll(async () => {
  await site.start(await newEmbeddedDatabase());
  writeFileSync(join(setsOf(site.database), "我的: set.json"), SET);
  players = await site.people("Ana", "小明");
  id = await timedGame(players, "DAY");
  await move(players[0], id);
  return () => site.server.close().then(site.database.drop);
});

test("a running site is saved to a private file in its data folder, whose name alone goes to stdout", async () => {
  const { status, stdout, stderr } = await animaTable(["backup"], envOf(site.database));
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Saved 2 accounts, 1 game and 1 card set /)]);
  file = stdout.trimEnd();
  expect(dirname(file)).toBe(join(site.database.dataDir, "backups"));
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a backup replaces no file, and leaves nothing where it fails", async () => {
  const taken = await write("precious");
  await expect(makeBackup(site.database, { ...quiet, place: taken })).rejects.toThrow(/already exists/);
  await expect(makeBackup(site.database, { ...quiet, place: join(folder, "no/such") })).rejects.toThrow(/not exist/);
  await expect(makeBackup(site.database, { ...quiet, place: folder, signal: AbortSignal.abort() })).rejects.toThrow();
  await expect(makeBackup({ dataDir: join(folder, "data") }, quiet)).rejects.toThrow(/There is no site/);
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"))).toEqual(["precious"]);
});

test("a damaged file is refused before anything is made, and a running site is refused", async () => {
  const cut = await write(readFileSync(file).subarray(0, 2000));
  const { status, stderr } = await animaTable(["restore", cut], { DATA_DIR: join(folder, "data") });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Nothing was restored.* is damaged.*cut short.*\n$/)]);
  expect(existsSync(join(folder, "data"))).toBe(false);
  await expect(restoreBackup(site.database, cut)).rejects.toThrow(/newest other backup.*anima-table restore .*\.gz/s);
  await expect(restoreBackup(site.database, file)).rejects.toThrow(/The site is running. Stop it/);
});

test("a restore that is killed half way changes nothing, and can be run again", SLOW, async () => {
  const target = await emptyDatabase();
  const before = await withPool(target, everythingIn);
  const entries = await entriesOf(file);
  const set = entries.pop();
  const uses = entries.findIndex(({ table }) => table === "allowance_uses");
  const [start] = entries.splice(uses, entries.findIndex(({ table }, at) => table && at > uses) - uses);
  // The set shows when the other tables are in, and these rows then leave time for the kill.
  const long = await seal([...entries, set, start, ...Array(100_000).fill(["key", "2027-01-01 00:00:00+00"])]);
  const child = spawn(process.execPath, ["scripts/anima-table.cjs", "restore", long], { env: envOf(target) });
  onTestFinished(() => void child.kill("SIGKILL"));
  await expect.poll(() => existsSync(join(target.dataDir, "sets.new")), { ...SLOW, interval: 15 }).toBe(true);
  child.kill("SIGKILL");
  await once(child, "exit");

  expect(await withPool(target, everythingIn)).toEqual(before);
  expect(existsSync(setsOf(target))).toBe(false);
  expect((await restoreBackup(target, file)).rows.get("users")).toBe(2);
  expect(existsSync(join(target.dataDir, "sets.new"))).toBe(false);
});

// With TEST_DATABASE_URL this goes from the embedded database to Postgres, and back.
test(
  "a site moves and moves back, with people signed in and clocks not charged for the days between",
  SLOW,
  async () => {
    const view = await look(players[1], id);
    const timeLeft = async (player) => Date.parse((await see(player, id)).dueAt) - clock.now().getTime();
    const left = await timeLeft(players[1]);

    const there = await emptyDatabase();
    const moved = await new Site({ now: clock.now }).start(there);
    await moved.server.close();
    mkdirSync(setsOf(there), { recursive: true });
    writeFileSync(join(setsOf(there), "我的_ set.json"), "{}");
    const restored = await animaTable(["restore", file], envOf(there));
    expect(restored).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Restored 2 accounts.*\n.*same name/) });
    const sets = readdirSync(setsOf(there)).map((name) => readFileSync(join(setsOf(there), name), "utf8"));
    expect(sets.sort()).toEqual([SET, "{}"].sort());
    await expect(restoreBackup(there, file)).rejects.toThrow(/is not empty: it holds a site with accounts/);

    const second = await makeBackup(there, { ...quiet, place: folder });
    expect(second).toMatchObject(await inspect(second.file));
    const back = await emptyDatabase(newEmbeddedDatabase);
    await restoreBackup(back, second.file);
    clock.skip(30 * DAY);
    await moved.start(back);
    try {
      const [ana, ming] = players.map((player) => player.with({}, moved));
      expect(await look(ming, id)).toEqual({ ...view, version: expect.any(Number) });
      expect(await timeLeft(ming)).toBe(left);
      expect((await playUntil([ana, ming], id)).status).toBe("FINISHED");
      expect([...site.errors, ...moved.errors]).toEqual([]);
    } finally {
      await moved.server.close();
    }
  },
);

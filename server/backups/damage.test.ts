import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { newestBackup } from "../../db/backup/folder";
import { scratchForFile } from "../../db/backup/testing/files";
import { newEmbeddedDatabase } from "../../db/testing/database";
import { Site } from "../testing/site";
import type { Visitor } from "../testing/visitor";
import { makeBackup } from "./make";
import { restoreBackup } from "./restore";

const { folder } = scratchForFile();
const site = new Site();
let ana: Visitor;
let usersFile: string;

beforeAll(async () => {
  await site.start(await newEmbeddedDatabase());
  ana = await site.person("Ana");
  usersFile = (await site.db.execute("select pg_relation_filepath('users') as file")).rows[0].file;
  await makeBackup(site.database, {});
  await site.server.close();
  return site.database.drop;
});

function damaged(name: string, file: string, harm) {
  const dataDir = join(folder, name);
  cpSync(site.database.dataDir, dataDir, { recursive: true });
  harm(join(dataDir, "database", file));
  return { dataDir };
}

const failureOf = (place) => new Site().start(place).then(expect.unreachable, ({ message }) => message);

test("a folder that has lost a file is not made anew, and a torn page is found at the start", async () => {
  const tear = (file) => writeFileSync(file, readFileSync(file).fill(0, 4096));
  for (const place of [damaged("lost", "PG_VERSION", rmSync), damaged("torn", usersFile, tear)]) {
    rmSync(join(place.dataDir, "backups"), { recursive: true });
    expect(await failureOf(place)).toMatch(/is damaged.*\nThere is no backup/);
  }
});

test("the start of a damaged site gives the commands that bring back its newest backup", {
  timeout: 180_000,
}, async () => {
  const place = damaged("Ana's games", "global/pg_control", truncateSync);
  const { file } = await newestBackup(place.dataDir);
  const message = await failureOf(place);
  expect(message).toMatch(/is damaged, which a power cut.*\nThe newest backup is from \d{4}-/);
  const [setAside, restore] = message.split("\n").filter((line) => line.startsWith("  "));
  expect(execSync(restore.replace("npx anima-table restore", "echo"), { encoding: "utf8" })).toContain(file);
  await expect(restoreBackup(place, file)).rejects.toThrow(`${setAside}\n${restore}`);

  execSync(setAside);
  // A host may well start the site between the two.
  const emptied = await new Site().start(place);
  await emptied.server.close();
  expect(emptied.warnings.map((line) => JSON.parse(line).msg)).toEqual([expect.stringContaining(restore.trim())]);
  await restoreBackup(place, file);
  const mended = await new Site().start(place);
  const me = await ana.with({}, mended).get("{ me { name } }").finally(mended.server.close);
  expect(me).toEqual({ name: "Ana" });
  expect(existsSync(join(place.dataDir, "database-old", usersFile))).toBe(true);
});

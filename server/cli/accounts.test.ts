import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { peekLink } from "../accounts/links";
import { glance, openGame, playUntil, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, Visitor } from "../testing/visitor";
import { animaTable } from "./testing/command";

const site = siteForFile({ config: { publicUrl: "https://anima.example.org" } });
const controlFile = () => join(site.database.dataDir, "control.json");
const accounts = (...args) => animaTable(["accounts", ...args], { DATA_DIR: site.database.dataDir });
const idOf = async (player) => (await player.get("{ me { id } }")).id;

test("the list shows each account of a running site, as a table or as JSON", async () => {
  const [ana, bo] = await site.people("Ana", "小明 <b>");
  await startedGame([ana, bo]);
  await openGame([ana, bo]);
  const { status, stdout } = await accounts("list");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    new RegExp(`^${await idOf(bo)} +\\d{4}-\\d\\d-\\d\\d +active +1 +${bo.email} +小明 <b>$`, "m"),
  );
  expect(JSON.parse((await accounts("list", "--json")).stdout)).toContainEqual({
    id: await idOf(ana),
    name: "Ana",
    email: ana.email,
    createdAt: expect.any(String),
    isDisabled: false,
    runningGames: 1,
  });
});

test("a disabled account is shut out at once, holds no game up, and has its history when it is enabled", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const running = await startedGame([ana, bo]);
  const lobby = await openGame([ana, bo]);
  const socket = ana.connect();
  await socket.run("{ me { id } }");

  expect(await accounts("disable", ` ${ana.email.toUpperCase()}`)).toMatchObject({
    status: 0,
    stdout: `Ana (${ana.email}) is disabled.\n`,
  });
  await eventually(() => expect(socket.closeCode).toBe(4403));
  expect(await ana.get("{ me { id } }")).toBeNull();
  expect((await ana.signIn()).status).toBe(401);
  expect(await accounts("reset-link", ana.email)).toMatchObject({ status: 1, stdout: "" });
  expect((await glance(bo, lobby.id)).seats).toMatchObject([{ name: "Bo", isHost: true }]);
  expect((await playUntil([bo], running)).status).toBe("FINISHED");

  expect((await accounts("enable", ana.email)).status).toBe(0);
  expect((await ana.signIn()).status).toBe(200);
  expect((await glance(ana, running)).status).toBe("FINISHED");
});

test("a reset link is at the running site's public address, and is all that is printed to stdout", async () => {
  const ana = await site.person("Ana");
  const { stdout } = await accounts("reset-link", await idOf(ana));
  const [, token] = /^https:\/\/anima\.example\.org\/reset-password\/(\w+)\n$/.exec(stdout);
  expect(await peekLink(site.db, token, "resetPassword", new Date())).toBe(await idOf(ana));
});

test("an unknown account, or a folder with no site, is explained and makes nothing", async () => {
  expect(await accounts("disable", "Ana")).toMatchObject({ status: 1, stderr: expect.stringMatching(/^No account/) });
  const folder = mkdtempSync(join(tmpdir(), "anima-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { status, stderr } = await animaTable(["accounts", "list"], { DATA_DIR: "data" }, folder);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`There is no site in ${join(folder, "data")}`)]);
  expect(existsSync(join(folder, "data"))).toBe(false);
});

test("the control port needs its key, which only the host's own user can read", async () => {
  const { port, key } = JSON.parse(readFileSync(controlFile(), "utf8"));
  const ask = (headers) =>
    fetch(`http://127.0.0.1:${port}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify({ task: "listAccounts" }),
    });
  expect((await ask({})).status).toBe(403);
  expect((await ask({ authorization: "Bearer guess" })).status).toBe(403);
  expect((await ask({ authorization: `Bearer ${key}` })).status).toBe(200);
  if (process.platform !== "win32") expect(statSync(controlFile()).mode & 0o777).toBe(0o600);
});

test("with the server stopped the command opens the database itself, whatever a crash left behind", async () => {
  const ana = await site.person("Ana");
  const left = readFileSync(controlFile());
  await site.server.close();
  expect(existsSync(controlFile())).toBe(false);
  writeFileSync(controlFile(), left);
  const { dataDir, databaseUrl } = site.database;
  const result = await animaTable(["accounts", "disable", ana.email], { DATA_DIR: dataDir, DATABASE_URL: databaseUrl });
  await site.start();
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect((await new Visitor(site).signIn(ana.email)).status).toBe(401);
});

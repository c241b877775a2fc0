import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readExport } from "../exports/verify/read-export";
import { verifyGame } from "../exports/verify/verify-game";
import { animaTable } from "./testing/command";

const FIXTURE = "server/exports/testing/game-v1.json";
const text = readFileSync(FIXTURE, "utf8");
const game = JSON.parse(text);
const folder = mkdtempSync(join(tmpdir(), "anima-verify-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content: string | Buffer | object): string {
  const path = join(folder, "game.json");
  writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

test("an honest game exits 0, and prints what the docs show", async () => {
  const asCopied = ` ${game.seedHash.toUpperCase().replace(/.{32}/, "$&\n")}`;
  const { status, stdout } = await animaTable(["verify", FIXTURE, "--hash", asCopied]);
  expect(status).toBe(0);
  expect(readFileSync("docs/exports.md", "utf8")).toContain(`\`\`\`text\n${stdout}\`\`\``);
});

test("a changed die exits 1 and says where, and a name cannot steer the terminal", async () => {
  const at = game.record.findIndex(({ kind }) => kind === "die");
  const { die } = game.record[at];
  const record = game.record.with(at, { ...game.record[at], die: 7 - die });
  const seats = game.seats.map((seat) => ({ ...seat, name: "\u001b[2J\nPassed" }));
  const { status, stdout } = await animaTable(["verify", saved({ ...game, record, seats })]);
  expect(status).toBe(1);
  expect(stdout).toContain(`FAILED  Dice:   record[${at}], round 0: die 0 is ${7 - die}, and the seed gives ${die}\n`);
  expect(stdout).not.toContain("\u001b");
  expect(stdout).not.toMatch(/^Passed/m);
});

test("a bad argument or file exits 2", async () => {
  expect(await animaTable(["verify", FIXTURE, "--hash", "abc"])).toMatchObject({ status: 2, stdout: "" });
  const missing = await animaTable(["verify", "nothing.json"]);
  expect(missing).toMatchObject({ status: 2, stdout: "" });
  expect(missing.stderr).toContain("nothing.json: there is no such file.\n");
});

const reversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ["by Notepad", () => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["by PowerShell", () => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["indented, with its fields reversed", () => JSON.stringify(game, reversed, 4)],
  [
    "by a later release, with more in it",
    () => ({ ...game, more: 1, record: game.record.toSpliced(1, 0, { kind: "new" }) }),
  ],
])("a file passes when saved %s", async (_how, content) => {
  expect(verifyGame(await readExport(saved(content()))).filter(({ isOk }) => !isOk)).toEqual([]);
});

test.each([
  ["", "the file is empty"],
  [text.slice(0, 5000), "cut short"],
  ["null", "not a game exported from Anima Table"],
  [{ format: "anima-table/account", version: 1 }, "a whole account's data"],
  [{ ...game, version: 2 }, "Update Anima Table"],
  [{ ...game, seed: "123" }, "seed: should be 64 hexadecimal digits"],
  [{ ...game, record: [{ kind: "die" }] }, "record[0]"],
])("an unreadable file is named for what it is (%#)", async (content, message) => {
  await expect(readExport(saved(content))).rejects.toThrow(message);
});

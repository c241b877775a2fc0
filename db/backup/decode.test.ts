import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { inspect } from "./decode";
import { BadBackup } from "./failure";
import { LINE_BYTES } from "./format";
import { entriesOf, scratchForFile } from "./testing/files";

const { folder, write, seal } = scratchForFile();
const HEADER = {
  format: "anima-table-backup",
  version: 1,
  migration: "0000_first_tables",
  release: "1.0.0",
  createdAt: "2027-01-04T12:00:00.000Z",
};
const ENTRIES = [
  HEADER,
  { table: "users", columns: ["id", "name"], sequences: {} },
  ["1", "小明\u2028\r\n🎲 "],
  ["2", null],
  { set: "我的.json", base64: "e30=" },
];

let packed: Buffer;
let text: string;
beforeAll(async () => {
  packed = readFileSync(await seal(ENTRIES));
  text = gunzipSync(packed).toString();
});

test.each([
  ["as it was written", () => packed],
  ["unpacked by a browser", () => text],
  ["packed again", () => gzipSync(text, { level: 1 })],
  ["saved by a Windows editor", () => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`],
  ["without its last line break", () => text.trimEnd()],
])("a backup is read %s", async (_how, bytes) => {
  expect(await entriesOf(await write(bytes()))).toEqual(ENTRIES);
});

test("a character is whole though it lies across two reads", async () => {
  const entries = [...ENTRIES.slice(0, 2), ["1", "隊".repeat(100_000)]];
  expect(await entriesOf(await seal(entries))).toEqual(entries);
});

test("a file cut short at any byte is refused", async () => {
  for (const whole of [packed, Buffer.from(text.trimEnd())]) {
    for (let length = 0; length < whole.length; length++) {
      await expect(inspect(await write(whole.subarray(0, length)))).rejects.toThrow(BadBackup);
    }
  }
  await expect(inspect(await write(packed.subarray(0, -20)))).rejects.toThrow(/cut short/);
  await expect(inspect(await write(text.slice(0, -20)))).rejects.toThrow(/cut short/);
});

test("a file with any one byte flipped is refused", async () => {
  // The first ten bytes of a gzip file hold a time and a system's name, on which nothing depends.
  for (const [whole, from] of [
    [packed, 10],
    [Buffer.from(text), 0],
  ]) {
    for (let at = from; at < whole.length; at++) {
      await expect(inspect(await write(whole.with(at, whole[at] ^ 0xff)))).rejects.toThrow(BadBackup);
    }
  }
});

test.each([
  ["nothing", () => "", /is empty/],
  ["an exported game", () => readFileSync("server/exports/testing/game-v1.json"), /not an Anima Table backup/],
  ["another gzip file", () => gzipSync("-- PostgreSQL database dump\n"), /not an Anima Table backup/],
  ["a zip archive", () => "PK\x03\x04", /zip archive. Unpack it/],
  ["a changed value", () => text.replace('"2"', '"3"'), /has changed/],
  ["a row too few", () => text.replace('["2",null]\n', ""), /has changed/],
  ["two backups in one", () => Buffer.concat([packed, packed]), /has changed/],
  ["a later version", () => text.replace('"version":1', '"version":2'), /later release/],
  ["an endless line", () => gzipSync(Buffer.alloc(LINE_BYTES + 2 ** 17, "x"), { level: 1 }), /never ends/],
])("a file of %s is refused with the reason", async (_what, bytes, reason) => {
  await expect(inspect(await write(bytes()))).rejects.toThrow(reason);
});

test("a folder or a missing file is explained", async () => {
  await expect(inspect(folder)).rejects.toThrow(/is a folder/);
  await expect(inspect(join(folder, "none"))).rejects.toThrow(/does not exist/);
});

test.each(["../a.json", "/a.json", "a/../../b.json", "..\\a.json", "C:a.json", "a\0.json", ".a.json", "a.js", ""])(
  "a card set may not be named %j, though the checksum is true",
  async (set) => {
    await expect(inspect(await seal([HEADER, { set, base64: "" }]))).rejects.toThrow(BadBackup);
  },
);

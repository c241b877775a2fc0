import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readConfig, SETTING_NAMES } from "./config";

const folder = mkdtempSync(join(tmpdir(), "anima-test-"));
const file = join(folder, ".env");
afterAll(() => rmSync(folder, { recursive: true }));

function readWith(content, environment = {}) {
  writeFileSync(file, content);
  return readConfig({ ANIMA_SETTINGS_FILE: file, ...environment });
}

test.each(["utf8", "utf16le"])("a file in %s is read, with its comments, quotes and Windows line ends", (encoding) => {
  const lines = [
    "\uFEFFPORT = 8080 # the usual one is taken",
    "",
    "# REGISTRATION=invite",
    'export MAIL_FROM="小美 #1 <mei@example.org>"',
    "SMTP_URL='smtp://ana:$ecret@smtp.example.org'",
    "DATA_DIR=games",
    "POSTGRES_PASSWORD=for-compose",
  ];
  expect(readWith(Buffer.from(lines.join("\r\n"), encoding))).toMatchObject({
    port: 8080,
    registration: undefined,
    mailFrom: { name: "小美 #1", address: "mei@example.org" },
    smtpUrl: "smtp://ana:$ecret@smtp.example.org",
    dataDir: join(folder, "games"),
  });
});

test("the environment wins, even when it is empty", () => {
  const config = readWith("PORT=1\nHOST=::\nDATABASE_URL=postgres://localhost/live", { PORT: "2", DATABASE_URL: "" });
  expect(config).toMatchObject({ port: 2, host: "::", databaseUrl: undefined });
});

test("no file is needed, but one that cannot be read stops the start", () => {
  const other = join(folder, "other");
  expect(readConfig({ ANIMA_SETTINGS_FILE: other })).toEqual(readConfig({}));
  mkdirSync(other);
  expect(() => readConfig({ ANIMA_SETTINGS_FILE: other })).toThrow(`${other} cannot be read`);
});

test.each([
  ["PORT=1\nPUBLIC_ULR=hunter2", /^Line 2 of .*\.env sets PUBLIC_ULR, which is not a setting.*PUBLIC_URL/],
  ["smtp://ana:hunter2@smtp.example.org?a=b", /^Line 1 of .*\.env must be a name/],
  ["SMTP_URL=smtp://ana:12#hunter2@smtp.example.org", /^SMTP_URL must be .*%23.*It is set in .*\.env\.$/],
  ["SMTP_URL=smtp://ana:12?hunter2@smtp.example.org", /^SMTP_URL must be .*%3F/],
  ["DATABASE_URL=postgres://ana:12/hunter2@localhost/anima", /^DATABASE_URL must be .*%2F/],
  ["DATABASE_URL=postgres://ana:a@hunter2#@localhost/anima", /^DATABASE_URL must be .*%23/],
])("%j stops the start, and no password is shown", (content, message) => {
  expect(() => readWith(content)).toThrow(message);
  expect(() => readWith(content)).not.toThrow("hunter2");
});

test("docs/settings.md lists every setting, and no other", () => {
  const listed = [...readFileSync("docs/settings.md", "utf8").matchAll(/^\| `([A-Z_]+)` \|/gm)].map(([, name]) => name);
  expect(listed.toSorted()).toEqual(SETTING_NAMES.toSorted());
});
